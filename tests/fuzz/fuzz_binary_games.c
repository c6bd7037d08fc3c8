/* Games recorded as bytes. */
#include "fuzz/game_trial.h"
#include "fuzz/target.h"

void fuzz(Bytes input)
{
    read_as_document(input, ".avf", game_trial_of_file);
    read_as_document(input, ".rmv", game_trial_of_file);
    read_as_document(input, ".evf", game_trial_of_file);
}
