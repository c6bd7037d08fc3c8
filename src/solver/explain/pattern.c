#include "solver/explain/pattern.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static const char *const names[PATTERN_COUNT] = {
    "", "single", "1-1", "1-2", "1-2-1", "1-2-2-1", "hole", "pair", "corner", "chain", "counting"};

const char *pattern_name(Pattern pattern)
{
    return names[pattern];
}

Pattern pattern_named(const char *name)
{
    for (int i = PATTERN_SINGLE; i < PATTERN_COUNT; i++) {
        if (strcmp(name, names[i]) == 0)
            return (Pattern)i;
    }
    return PATTERN_NONE;
}

Proof proof_copy(const Proof *proof)
{
    Proof copy = {.need = proof->need};
    proof_join(&copy, proof);
    return copy;
}

void proof_join(Proof *whole, const Proof *part)
{
    if (part->pattern > whole->pattern)
        whole->pattern = part->pattern;
    cell_list_add_all(&whole->clues, &part->clues);
    cell_list_add_all(&whole->safe, &part->safe);
    cell_list_add_all(&whole->mines, &part->mines);
}

void proof_release(Proof *proof)
{
    free(proof->clues.at);
    free(proof->safe.at);
    free(proof->mines.at);
    *proof = (Proof){0};
}

void proof_list_append(ProofList *proofs, Proof proof)
{
    proofs->at = reserve(proofs->at, &proofs->capacity, proofs->count + 1, sizeof proof);
    proofs->at[proofs->count++] = proof;
}

void proof_list_release(ProofList *proofs)
{
    for (int i = 0; i < proofs->count; i++)
        proof_release(&proofs->at[i]);
    free(proofs->at);
    *proofs = (ProofList){0};
}

const Proof *proof_list_hardest(const ProofList *proofs, int first)
{
    const Proof *hardest = NULL;
    for (int i = first; i < proofs->count; i++) {
        if (!hardest || proofs->at[i].pattern >= hardest->pattern)
            hardest = &proofs->at[i];
    }
    return hardest;
}

bool cell_list_has(const CellList *cells, Cell cell)
{
    return is_among(cells->at, cells->count, cell);
}

void cell_list_add(CellList *cells, Cell cell)
{
    if (!cell_list_has(cells, cell))
        cell_list_append(cells, cell);
}

void cell_list_add_all(CellList *cells, const CellList *more)
{
    for (int i = 0; i < more->count; i++)
        cell_list_add(cells, more->at[i]);
}

void cell_list_append(CellList *cells, Cell cell)
{
    cells->at = reserve(cells->at, &cells->capacity, cells->count + 1, sizeof cell);
    cells->at[cells->count++] = cell;
}
