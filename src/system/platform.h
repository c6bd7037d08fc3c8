/* What differs between Linux, macOS and the BSDs. For the build, see platform.mk. */
#ifndef SYSTEM_PLATFORM_H
#define SYSTEM_PLATFORM_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/stat.h>

/* Returns when what was written to the file is on the disk. If it fails, errno says why. */
bool platform_sync(int descriptor);

/* The same for every file on the disk that holds this one. For many files it is much faster. */
void platform_sync_disk(int descriptor);

/* When the file or its name last changed, in nanoseconds. */
int64_t platform_change_time(const struct stat *file);

/* False if the system gives no random bytes. */
bool platform_random(uint64_t *number);

/* Sets LC_CTYPE to a UTF-8 locale. False if the system has none of the usual ones. */
bool platform_use_utf8(void);

#endif
