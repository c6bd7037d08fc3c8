/* This has moved. */
#include "tui/board/painter.h"
