/* This has moved. */
#include "tui/term/theme_loader.h"
