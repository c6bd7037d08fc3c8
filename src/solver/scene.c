#include "solver/scene.h"

#include "base/bounds.h"
#include "base/memory.h"

#include <stdlib.h>

enum {
    FEWEST_WHAT_IFS = 20, /* fewer could not compare two guesses */
    MOST_WHAT_IFS = 250,
    WHAT_IF_WORK = 1500000, /* in all; looking at a cell is one unit */
    WORK_PER_FRONTIER_CELL = 40
};

Scene *scene_new(Grid grid)
{
    const size_t cells = (size_t)grid_size(grid);
    Scene *scene = allocate(1, sizeof *scene);
    *scene = (Scene){
        .grid = grid,
        .around = allocate(cells, sizeof(Neighbours)),
        .position = position_new(grid, 0),
        .undecided = allocate(cells, sizeof(Cell)),
        .is_interior = allocate(cells, sizeof(bool)),
        .counter = counter_new(grid),
    };
    for (Cell cell = 0; cell < grid_size(grid); cell++)
        scene->around[cell] = grid_neighbours(grid, cell);
    return scene;
}

void scene_free(Scene *scene)
{
    counter_free(scene->counter);
    free(scene->is_interior);
    free(scene->undecided);
    position_free(scene->position);
    free(scene->around);
    free(scene);
}

static bool touches_number(const Scene *scene, Cell cell)
{
    const Neighbours *around = &scene->around[cell];
    bool touches = false;
    for (int i = 0; i < around->count; i++)
        touches |= scene_is_number(scene, around->cells[i]);
    return touches;
}

/* What-ifs are weighed against the count of all layouts, so without that there can be none. */
static int affordable_what_ifs(const Scene *scene, int frontier_cells)
{
    if (scene->odds->kind != ODDS_EXACT || scene->position->mines == MINES_UNKNOWN)
        return -1;
    const int work = grid_size(scene->grid) + WORK_PER_FRONTIER_CELL * frontier_cells;
    const int what_ifs = least(MOST_WHAT_IFS, WHAT_IF_WORK / work);
    return what_ifs < FEWEST_WHAT_IFS ? 0 : what_ifs;
}

void scene_set(Scene *scene, const Position *position, const Odds *odds)
{
    scene->odds = odds;
    scene->position->mines = scene->mines_left = position->mines;
    scene->undecided_count = 0;
    for (Cell cell = 0; cell < grid_size(scene->grid); cell++) {
        const bool is_mine = odds->facts[cell] == FACT_MINE;
        scene->position->cells[cell] = (Sight)(is_mine ? SIGHT_MINE : position->cells[cell]);
        scene->is_interior[cell] = false;
        scene->mines_left -= is_mine;
        if (scene_is_undecided(scene, cell))
            scene->undecided[scene->undecided_count++] = cell;
    }
    int frontier_cells = 0;
    for (int i = 0; i < scene->undecided_count; i++) {
        const Cell cell = scene->undecided[i];
        scene->is_interior[cell] = !touches_number(scene, cell);
        frontier_cells += !scene->is_interior[cell];
    }
    scene->what_ifs_left = affordable_what_ifs(scene, frontier_cells);
}

WhatIf scene_suppose(Scene *scene)
{
    WhatIf what_if = {0};
    if (scene_is_spent(scene) || --scene->what_ifs_left < 0)
        return what_if;
    what_if.odds = counter_odds(scene->counter, scene->position, EFFORT_GLANCE);
    if (what_if.odds.kind == ODDS_EXACT)
        what_if.share = weight_ratio(what_if.odds.layouts, scene->odds->layouts);
    if (what_if.odds.kind == ODDS_APPROXIMATE)
        scene->what_ifs_left = -1;
    return what_if;
}

int scene_mines_beside(const Scene *scene, Cell cell)
{
    const Neighbours *around = &scene->around[cell];
    int mines = 0;
    for (int i = 0; i < around->count; i++)
        mines += scene->position->cells[around->cells[i]] == SIGHT_MINE;
    return mines;
}

/* Some of one cell's neighbours: a bit for each place in its Neighbours. */
typedef unsigned Places;

static Places place_of(const Neighbours *around, Cell cell)
{
    for (int i = 0; i < around->count; i++) {
        if (around->cells[i] == cell)
            return 1U << i;
    }
    return 0;
}

/* The neighbours of `cell` whose mines `number` counts; none if it counts any further away. */
static Places places_counted(const Scene *scene, const Fact *facts, Cell number, Cell cell)
{
    const Neighbours *counted = &scene->around[number];
    Places places = 0;
    for (int i = 0; i < counted->count; i++) {
        if (facts[counted->cells[i]] != FACT_NONE || counted->cells[i] == cell)
            continue;
        const Places place = place_of(&scene->around[cell], counted->cells[i]);
        if (!place)
            return 0;
        places |= place;
    }
    return places;
}

/* It is dead if numbers share out its undecided neighbours between them. */
bool scene_is_dead(const Scene *scene, const Fact *facts, Cell cell)
{
    const Neighbours *around = &scene->around[cell];
    Places counted = 0;
    for (int i = 0; i < around->count; i++) {
        if (facts[around->cells[i]] != FACT_NONE)
            continue;
        const Neighbours *beyond = &scene->around[around->cells[i]];
        for (int n = 0; n < beyond->count && !(counted & 1U << i); n++) {
            if (!scene_is_number(scene, beyond->cells[n]))
                continue;
            const Places places = places_counted(scene, facts, beyond->cells[n], cell);
            if (!(places & counted))
                counted |= places;
        }
        if (!(counted & 1U << i))
            return false;
    }
    return true;
}
