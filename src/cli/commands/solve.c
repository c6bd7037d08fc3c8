/* minesweeper solve [FILE...] [--explain] [--mines N] [--json] */
#include "cli/subcommand.h"

#include "formats/boards/position_text.h"
#include "formats/io/json.h"
#include "solver/explain/deducer.h"
#include "solver/guess/move_chooser.h"
#include "text/describe.h"
#include "text/explain.h"

/* The counters and the chooser are kept while the size stays the same, because making them takes
 * longer than solving most positions. */
typedef struct {
    Answer answer;
    int default_mines;
    Grid grid;
    LayoutCounter *counter;
    LayoutCounter *proof_counter; /* another, so that proving does not lose the odds */
    MoveChooser *chooser;
} Solver;

typedef struct {
    const Position *position;
    Odds odds;
    Cell best;
    Deducer *proofs; /* NULL unless they are asked for */
} Solution;

static void release_solver(Solver *solver)
{
    if (!solver->counter)
        return;
    layout_counter_free(solver->counter);
    layout_counter_free(solver->proof_counter);
    move_chooser_free(solver->chooser);
}

static void resize_solver(Solver *solver, Grid grid)
{
    if (solver->grid.rows == grid.rows && solver->grid.cols == grid.cols)
        return;
    release_solver(solver);
    solver->grid = grid;
    solver->counter = layout_counter_new(grid);
    solver->proof_counter = layout_counter_new(grid);
    solver->chooser = move_chooser_new(grid);
}

static void write_json_cell(Grid grid, Cell cell, Buffer *out)
{
    if (cell == NO_CELL) {
        json_null(out);
        return;
    }
    json_open(out, '[');
    json_int(out, grid_row(grid, cell) + 1);
    json_int(out, grid_col(grid, cell) + 1);
    json_close(out, ']');
}

static void write_json_cells(const Solution *solution, Fact fact, Buffer *out)
{
    const Grid grid = solution->position->grid;
    json_open(out, '[');
    for (Cell cell = 0; cell < grid_size(grid); cell++) {
        if (solution->odds.facts[cell] == fact)
            write_json_cell(grid, cell, out);
    }
    json_close(out, ']');
}

static void write_json_list(Grid grid, const CellList *cells, Buffer *out)
{
    json_open(out, '[');
    for (int i = 0; i < cells->count; i++)
        write_json_cell(grid, cells->at[i], out);
    json_close(out, ']');
}

static void write_json_proofs(Grid grid, const ProofList *proofs, Buffer *out)
{
    json_open(out, '[');
    for (int i = 0; i < proofs->count; i++) {
        const Proof *proof = &proofs->at[i];
        json_open(out, '{');
        json_string(json_key(out, "pattern"), pattern_name(proof->pattern));
        write_json_list(grid, &proof->clues, json_key(out, "clues"));
        write_json_list(grid, &proof->safe, json_key(out, "safe"));
        write_json_list(grid, &proof->mines, json_key(out, "mines"));
        json_close(out, '}');
    }
    json_close(out, ']');
}

static void write_json(const Solution *solution, Buffer *out)
{
    const Grid grid = solution->position->grid;
    json_open(out, '{');
    json_int(json_key(out, "rows"), grid.rows);
    json_int(json_key(out, "cols"), grid.cols);
    json_int(json_key(out, "total"), solution->position->mines);
    json_bool(json_key(out, "exact"), solution->odds.kind == ODDS_EXACT);
    write_json_cells(solution, FACT_SAFE, json_key(out, "safe"));
    write_json_cells(solution, FACT_MINE, json_key(out, "mines"));
    write_json_cell(grid, solution->best, json_key(out, "best"));
    if (solution->proofs)
        write_json_proofs(grid, deducer_steps(solution->proofs), json_key(out, "proofs"));
    json_open(json_key(out, "probability"), '[');
    for (int row = 0; row < grid.rows; row++) {
        json_open(out, '[');
        for (Cell cell = row * grid.cols; cell < (row + 1) * grid.cols; cell++) {
            if (solution->odds.facts[cell] == FACT_OPEN)
                json_null(out);
            else
                json_chance(out, solution->odds.chance[cell]);
        }
        json_close(out, ']');
    }
    buffer_add(out, "]}");
}

static void write_cells(const Solution *solution, const char *label, Fact fact, Buffer *out)
{
    const Grid grid = solution->position->grid;
    buffer_add(out, label);
    const int empty = out->length;
    for (Cell cell = 0; cell < grid_size(grid); cell++) {
        if (solution->odds.facts[cell] == fact)
            buffer_format(out, " %s", describe_cell(grid, cell).text);
    }
    if (out->length == empty)
        buffer_format(out, " %s", tr("none"));
    buffer_add_char(out, '\n');
}

static void write_proofs(const Solution *solution, Buffer *out)
{
    const ProofList *steps = deducer_steps(solution->proofs);
    if (steps->count > 0)
        buffer_format(out, "%s\n", tr("Proofs, each of which may use those before it:"));
    for (int i = 0; i < steps->count; i++)
        buffer_format(out, "  %s\n",
                      say("%s: %s", describe_pattern(steps->at[i].pattern),
                          explain_step(solution->position, &steps->at[i]).text)
                          .text);
}

static void write_text(const Solution *solution, bool is_pasted, Buffer *out)
{
    const Position *position = solution->position;
    const Odds *odds = &solution->odds;
    if (is_pasted)
        write_sentence(say("Rows: %d. Columns: %d. Mines in all: %d.", position->grid.rows,
                           position->grid.cols, position->mines),
                       out);
    explain_odds(position, odds, out);
    write_cells(solution, tr("Safe:"), FACT_SAFE, out);
    write_cells(solution, tr("Mines:"), FACT_MINE, out);
    if (solution->proofs)
        write_proofs(solution, out);
    if (solution->best == NO_CELL)
        return;
    const bool is_exact = odds->kind == ODDS_EXACT || odds->facts[solution->best] == FACT_SAFE;
    const Sentence cell = describe_cell(position->grid, solution->best);
    const Sentence risk = explain_risk(odds->chance[solution->best], is_exact);
    write_sentence(say("Best move: %s, with a risk of %s", cell.text, risk.text), out);
}

/* The solver names a cell only where numbers clash, and not where the total is to blame. */
static Problem explain_impossible(const ParsedPosition *parsed, Cell clash)
{
    const Position *position = parsed->position;
    const Grid grid = position->grid;
    if (clash != NO_CELL)
        return (Problem){
            parsed->row_lines[grid_row(grid, clash)],
            phrase("no layout fits: the %d at %s cannot be met along with the numbers near it",
                   position->cells[clash], describe_cell(grid, clash).text)};
    for (Cell cell = 0; cell < grid_size(grid); cell++) {
        if (position->cells[cell] > position->mines)
            return (Problem){
                parsed->row_lines[grid_row(grid, cell)],
                phrase("no layout fits: the %d at %s cannot be met when the mines total %d",
                       position->cells[cell], describe_cell(grid, cell).text, position->mines)};
    }
    return (Problem){parsed->heading_line,
                     phrase("no layout fits: the numbers cannot be met when the mines total %d",
                            position->mines)};
}

static ReadResult solve(Solver *solver, const ParsedPosition *parsed)
{
    Answer *answer = &solver->answer;
    const Position *position = parsed->position;
    resize_solver(solver, position->grid);
    const Odds odds = layout_counter_odds(solver->counter, position, EFFORT_THOROUGH);
    if (odds.kind == ODDS_IMPOSSIBLE) {
        answer->problem = explain_impossible(parsed, odds.impossible_cell);
        return READ_FAILED;
    }
    Solution solution = {position, odds, move_chooser_best_move(solver->chooser, position, &odds),
                         NULL};
    if (options_has(answer->options, OPTION_EXPLAIN)) {
        solution.proofs = deducer_new(solver->proof_counter, position);
        deducer_prove_all(solution.proofs, odds.facts);
    }
    if (options_has(answer->options, OPTION_JSON))
        write_json(&solution, &answer->text);
    else
        write_text(&solution, parsed->is_pasted, &answer->text);
    buffer_add_char(&answer->text, '\n');
    deducer_free(solution.proofs);
    return READ_ONE;
}

static ReadResult solve_next(Answer *answer)
{
    Solver *solver = (Solver *)answer;
    ParsedPosition parsed = {.has_default_mines = options_has(answer->options, OPTION_MINES),
                             .default_mines = solver->default_mines};
    ReadResult result = format_read_position(input_file_format(answer->input),
                                             answer->input->reader, &parsed, &answer->problem);
    if (result == READ_ONE)
        result = solve(solver, &parsed);
    position_free(parsed.position);
    return result;
}

ExitStatus run_solve(const Options *options)
{
    Solver solver = {.answer.options = options};
    if (!options_number(options, OPTION_MINES, 0, FILE_MAX_SIDE * FILE_MAX_SIDE,
                        &solver.default_mines))
        return EXIT_USAGE;
    const ExitStatus status = subcommand_answer_each(&solver.answer, solve_next);
    release_solver(&solver);
    return status;
}
