#include "system/platform.h"

#include <fcntl.h>
#include <locale.h>
#include <unistd.h>

#ifdef __APPLE__
#include <sys/random.h> /* the others declare getentropy in unistd.h */
#endif
#ifdef __linux__
#include <sys/syscall.h>
#endif

bool platform_sync(int descriptor)
{
    /* On macOS, fsync leaves the data in the disk's own cache. Not every file system has more. */
#ifdef F_FULLFSYNC
    if (fcntl(descriptor, F_FULLFSYNC) == 0)
        return true;
#endif
    return fsync(descriptor) == 0;
}

void platform_sync_disk(int descriptor)
{
#ifdef SYS_syncfs
    if (syscall(SYS_syncfs, descriptor) == 0)
        return;
#endif
    sync();
    platform_sync(descriptor);
}

int64_t platform_change_time(const struct stat *file)
{
#ifdef __APPLE__
    const struct timespec time = file->st_ctimespec;
#else
    const struct timespec time = file->st_ctim;
#endif
    return (int64_t)time.tv_sec * 1000000000 + time.tv_nsec;
}

bool platform_random(uint64_t *number)
{
    return getentropy(number, sizeof *number) == 0;
}

/* Older versions of macOS have no C.UTF-8. */
bool platform_use_utf8(void)
{
    return setlocale(LC_CTYPE, "C.UTF-8") || setlocale(LC_CTYPE, "en_US.UTF-8");
}
