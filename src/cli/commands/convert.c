/* minesweeper convert IN OUT */
#include "cli/subcommand.h"

#include "formats/boards/layout_text.h"
#include "formats/format.h"
#include "history/game_list.h"
#include "report/progress_bar.h"
#include "store/file.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_input(const char *in, const struct stat *file)
{
    struct stat input;
    return (strcmp(in, "-") == 0 ? fstat(STDIN_FILENO, &input) : stat(in, &input)) == 0 &&
           input.st_dev == file->st_dev && input.st_ino == file->st_ino;
}

static bool check_replaceable(const char *in, const char *out, const Format *format, FileLog *log)
{
    struct stat old;
    if (stat(out, &old) != 0 || !S_ISREG(old.st_mode))
        return true; /* there is nothing to lose, or the write will be refused */
    Problem problem = {0, phrase("is also the input; give the output another name")};
    if (is_input(in, &old))
        return file_log_fail(log, out, problem);
    InputFile *file = input_file_open(out, log);
    if (!file)
        return false;
    const bool replaceable = format_check_replaceable(format, file->reader, &problem);
    input_file_close(file);
    return replaceable || file_log_fail(log, out, problem);
}

static bool convert_game(const char *in, const char *out, const Format *format, Buffer *contents,
                         FileLog *log)
{
    Record *record = history_load_input(in, progress_unnoticed(), log);
    if (!record)
        return false;
    Problem problem;
    const bool written = format_write_game(format, record, contents, &problem);
    record_free(record);
    return written || file_log_fail(log, out, problem);
}

/* Call after reading a layout. */
static void warn_of_more_layouts(InputFile *input, FileLog *log)
{
    Layout *next = NULL;
    if (!format_is_own_text(input_file_format(input)) ||
        layout_text_read(input->reader, FILE_MAX_SIDE, &next, &(Problem){0}) == READ_END)
        return;
    layout_free(next);
    file_log_warn(log, input->name,
                  (Problem){0, phrase("only the first layout is converted, not what follows it")});
}

static bool convert_layout(const char *in, const Format *format, Buffer *contents, FileLog *log)
{
    InputFile *input = input_file_open(in, log);
    if (!input)
        return false;
    Problem problem;
    Layout *layout =
        format_read_layout(input_file_format(input), input->reader, FILE_MAX_SIDE, &problem);
    const bool is_read = layout || file_log_fail(log, input->name, problem);
    if (is_read) {
        format->write_layout(layout, contents);
        warn_of_more_layouts(input, log);
    }
    layout_free(layout);
    input_file_close(input);
    return is_read;
}

ExitStatus run_convert(const Options *options)
{
    const char *out = options->operands[1];
    const Format *format = format_from_path(out);
    if (!format || !(format->write_game || format->write_layout)) {
        output_usage(phrase(
            "cannot write \"%s\": its name must end in .msr, .evf, .rawvf, .mbf or .txt", out));
        return EXIT_USAGE;
    }
    Buffer contents = {0};
    FileLog log = {0};
    Path stored;
    const char *in = input_file_locate(options->operands[0], &stored, &log);
    if (!in || !check_replaceable(in, out, format, &log))
        return output_log(&log);
    const bool converted = format->write_game ? convert_game(in, out, format, &contents, &log)
                                              : convert_layout(in, format, &contents, &log);
    const bool written = converted && file_replace(out, &contents, &log);
    buffer_release(&contents);
    output_log(&log);
    return written ? EXIT_DONE : EXIT_FAILED;
}
