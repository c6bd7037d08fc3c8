/* The player's choices that hold from game to game. */
#ifndef HOST_SETTINGS_H
#define HOST_SETTINGS_H

#include "play/name.h"

#include <stdbool.h>

typedef enum {
    KEYS_STANDARD,
    KEYS_VI
} KeyScheme;

typedef struct {
    Name player;
    KeyScheme keys;
    bool no_guess;
    bool ascii;
} Settings;

#endif
