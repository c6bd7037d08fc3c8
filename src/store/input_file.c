#include "store/input_file.h"

#include "base/memory.h"
#include "formats/layout_text.h"
#include "formats/record_text.h"
#include "store/file.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct InputFile {
    const char *name;
    FileSource file;
    TextReader *reader;
};

InputFile *input_file_open(const char *path, Fault *fault)
{
    const bool is_standard = strcmp(path, "-") == 0;
    const char *name = is_standard ? "<stdin>" : path;
    const int descriptor = is_standard ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor == NO_FILE) {
        fault_from_errno(fault, name);
        return NULL;
    }
    InputFile *input = allocate(1, sizeof *input);
    input->name = name;
    input->file = file_source(descriptor);
    input->reader = text_reader_new(&input->file.source);
    return input;
}

void input_file_close(InputFile *input)
{
    text_reader_free(input->reader);
    file_close(input->file.descriptor);
    free(input);
}

const char *input_file_name(const InputFile *input)
{
    return input->name;
}

TextReader *input_file_text(InputFile *input)
{
    return input->reader;
}

bool input_file_is_typed(const InputFile *input)
{
    return isatty(input->file.descriptor);
}

Layout *input_file_load_layout(const char *path, int max_side, Fault *fault)
{
    InputFile *input = input_file_open(path, fault);
    if (!input)
        return NULL;
    Problem problem;
    Layout *layout = layout_text_read_first(input->reader, max_side, &problem);
    if (!layout)
        fault_set(fault, input->name, problem);
    input_file_close(input);
    return layout;
}

Record *input_file_load_record(const char *path, Fault *fault)
{
    InputFile *input = input_file_open(path, fault);
    if (!input)
        return NULL;
    Damage damage;
    Problem problem;
    Record *record = record_text_read(input->reader, &damage, &problem);
    if (!record || damage.count > 0)
        fault_set(fault, input->name, record ? damage_problem(damage) : problem);
    input_file_close(input);
    return record;
}
