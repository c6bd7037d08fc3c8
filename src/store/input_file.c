#include "store/input_file.h"

#include "base/memory.h"
#include "store/file.h"
#include "store/game_file.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MIN_ID_ENDING = 6
};

/* Whatever command reads an unfinished game can show its mines. The file is known by its identity,
 * because many paths may lead to it. */
static void note_review_if_unfinished(int descriptor, FileLog *log)
{
    struct stat opened;
    if (fstat(descriptor, &opened) != 0)
        return;
    const IdList list = file_list_ids(UNFINISHED_FOLDER, RECORD_ENDING);
    for (int i = 0; i < list.length; i++) {
        Path path;
        struct stat game;
        if (game_file_path(UNFINISHED_FOLDER, list.ids[i], &path, NULL) &&
            stat(path.text, &game) == 0 && game.st_dev == opened.st_dev &&
            game.st_ino == opened.st_ino)
            game_file_note_review(list.ids[i], log);
    }
    free(list.ids);
}

static bool id_fits(const char *id, const char *wanted)
{
    const size_t length = strlen(wanted);
    if (length < MIN_ID_ENDING || length > strlen(id))
        return strcmp(id, wanted) == 0;
    return strcmp(id + strlen(id) - length, wanted) == 0;
}

/* Finds the one stored game whose ID is `wanted`, or ends in it. If none fits, it tries the IDs
 * that resumed games had before. An unfinished game comes last, since reading it costs its rank. */
static bool find_game(GameId wanted, Path *path, FileLog *log)
{
    static const struct {
        const char *folder;
        bool is_last_resort;
    } places[] = {{FINISHED_FOLDER, false},
                  {IMPORTED_FOLDER, false},
                  {FINISHED_FOLDER, true},
                  {UNFINISHED_FOLDER, true}};
    GameId example = {"20250102-030405-678-9abcde"};
    GameId found[2];
    int count = 0;
    for (int i = 0; i < COUNT_OF(places) && (count == 0 || !places[i].is_last_resort); i++) {
        const IdList list = file_list_ids(places[i].folder, RECORD_ENDING);
        for (int j = 0; j < list.length && count < 2; j++) {
            example = places[i].is_last_resort ? example : list.ids[j];
            const GameId id =
                places[i].is_last_resort ? game_id_without_ending(list.ids[j]) : list.ids[j];
            if (id_fits(id.text, wanted.text)) {
                found[count++] = list.ids[j];
                game_file_path(places[i].folder, list.ids[j], path, NULL);
            }
        }
        free(list.ids);
    }
    if (count == 1)
        return true;
    const Phrase cause = count == 0 ? phrase("no such file or game; a game's ID, or its last 6 "
                                             "characters or more, looks like %s",
                                             game_id_short(&example))
                                    : phrase("more than one game fits, such as %s and %s",
                                             found[0].text, found[1].text);
    return file_log_fail(log, wanted.text, (Problem){0, cause});
}

const char *input_file_locate(const char *path, Path *stored, FileLog *log)
{
    GameId id;
    if (strcmp(path, "-") == 0 || access(path, F_OK) == 0 || !game_id_parse(path, &id))
        return path;
    return find_game(id, stored, log) ? stored->text : NULL;
}

InputFile *input_file_open(const char *path, FileLog *log)
{
    const bool is_standard = strcmp(path, "-") == 0;
    const char *name = is_standard ? "<stdin>" : path;
    Path stored;
    path = input_file_locate(path, &stored, log);
    if (!path)
        return NULL;
    const int descriptor = is_standard ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor == NO_FILE) {
        file_log_errno(log, name);
        return NULL;
    }
    note_review_if_unfinished(descriptor, log);
    InputFile *input = allocate(1, sizeof *input);
    *input = (InputFile){name, isatty(descriptor), file_reader(descriptor), NULL};
    return input;
}

void input_file_close(InputFile *input)
{
    text_reader_free(input->reader);
    free(input);
}

const Format *input_file_format(InputFile *input)
{
    if (!input->format)
        input->format = format_detect(input->name, input->reader);
    return input->format;
}

Record *input_file_load_record(const char *path, FileLog *log)
{
    InputFile *input = input_file_open(path, log);
    if (!input)
        return NULL;
    Problem problem;
    Record *record = format_read_game(input_file_format(input), input->reader, &problem);
    if (!record)
        file_log_fail(log, input->name, problem);
    else if (problem.cause.format)
        file_log_warn(log, input->name, problem);
    input_file_close(input);
    return record;
}
