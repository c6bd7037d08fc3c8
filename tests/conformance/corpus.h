/* Cases from other projects, read in place from the folder given to `make conformance`. */
#ifndef CONFORMANCE_CORPUS_H
#define CONFORMANCE_CORPUS_H

#include "base/buffer.h"

#include <limits.h>

typedef struct {
    char text[PATH_MAX];
} CorpusPath;

/* A name within the corpus, as in "leetcode/case-01.in". Gives up unless CORPUS is set. */
CorpusPath corpus_path(const char *name);

/* How many files match a shell pattern. Gives up if none does, lest a suite pass on no cases. */
int corpus_count(const char *pattern);

/* The match with that place, from 0, in sorted order. */
CorpusPath corpus_match(const char *pattern, int index);

/* The file beside `path` with another ending, such as ".out". */
CorpusPath corpus_sibling(const CorpusPath *path, const char *ending);

/* Gives up if there is no such file. */
Buffer corpus_read(const CorpusPath *path);

#endif
