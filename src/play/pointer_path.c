#include "play/pointer_path.h"

#include "base/bounds.h"
#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

PointerPlace pointer_place_on(Grid grid, Cell cell, Millis time)
{
    return (PointerPlace){time, 2 * grid_col(grid, cell) + 1, 2 * grid_row(grid, cell) + 1, 2};
}

Cell pointer_place_cell(PointerPlace place, Grid grid)
{
    if (place.x < 0 || place.y < 0)
        return NO_CELL;
    return grid_cell(grid, place.y / place.cell_pixels, place.x / place.cell_pixels);
}

void pointer_path_add(PointerPath *path, PointerPlace place)
{
    if (path->length == POINTER_MAX_PLACES)
        return;
    if (path->length > 0) {
        const PointerPlace last = path->places[path->length - 1];
        if (place.x == last.x && place.y == last.y && place.cell_pixels == last.cell_pixels)
            return;
        if (place.time < last.time)
            place.time = last.time;
    }
    path->places = reserve(path->places, &path->capacity, path->length + 1, sizeof place);
    path->places[path->length++] = place;
}

void pointer_path_release(PointerPath *path)
{
    free(path->places);
    *path = (PointerPath){0};
}

int pointer_path_count_until(const PointerPath *path, Millis time)
{
    int low = 0;
    int high = path->length;
    while (low < high) {
        const int middle = low + (high - low) / 2;
        if (path->places[middle].time <= time)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static double distance_between(PointerPlace a, PointerPlace b)
{
    return hypot((double)a.x / a.cell_pixels - (double)b.x / b.cell_pixels,
                 (double)a.y / a.cell_pixels - (double)b.y / b.cell_pixels);
}

double pointer_path_distance(const PointerPath *path, Millis from, Millis to)
{
    const int end = pointer_path_count_until(path, to);
    double distance = 0;
    for (int i = max_int(pointer_path_count_until(path, from), 1); i < end; i++)
        distance += distance_between(path->places[i - 1], path->places[i]);
    return distance;
}
