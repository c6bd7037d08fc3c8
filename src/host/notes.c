#include "host/notes.h"

void notes_add(Notes *notes, Tone tone, Sentence sentence)
{
    if (sentence.text[0] && notes->count < NOTES_MAX)
        notes->at[notes->count++] = (Note){tone, sentence};
}

void notes_add_fault(Notes *notes, const char *what, const Fault *fault)
{
    if (fault_is_set(fault))
        notes_add(notes, TONE_WARNING,
                  compose("%s %s", what, say_problem(fault->path.text, &fault->problem).text));
}

void notes_add_complaints(Notes *notes, const char *path, const Complaints *complaints)
{
    for (int i = 0; i < complaints->count; i++) {
        Fault fault;
        fault_set(&fault, path, complaints->at[i]);
        notes_add_fault(notes, tr("Warning:"), &fault);
    }
}
