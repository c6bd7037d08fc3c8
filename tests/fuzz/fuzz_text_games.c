/* Games recorded as text. */
#include "fuzz/game_trial.h"
#include "fuzz/target.h"

void fuzz(Bytes input)
{
    read_as_document(input, ".msr", game_trial_of_file);
    read_as_document(input, ".rawvf", game_trial_of_file);
}
