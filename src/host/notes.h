/* What the game has to say about the player's last action. */
#ifndef HOST_NOTES_H
#define HOST_NOTES_H

#include "formats/assignment.h"
#include "store/fault.h"
#include "text/translate.h"

typedef enum {
    TONE_PLAIN,
    TONE_GOOD,
    TONE_MISTAKE,
    TONE_WARNING /* about a file */
} Tone;

typedef struct {
    Tone tone;
    Sentence sentence;
} Note;

enum {
    NOTES_MAX = 12
};

typedef struct {
    int count;
    Note at[NOTES_MAX];
} Notes;

/* An empty sentence is left out. */
void notes_add(Notes *notes, Tone tone, Sentence sentence);

/* Warns of a fault, if it is set, after `what` came of it. */
void notes_add_fault(Notes *notes, const char *what, const Fault *fault);

/* Warns of each wrong line in a file. */
void notes_add_complaints(Notes *notes, const char *path, const Complaints *complaints);

#endif
