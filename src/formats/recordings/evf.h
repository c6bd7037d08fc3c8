/* This has moved. */
#include "formats/foreign.h"
