#include "line/line_mode.h"

#include "host/score_report.h"
#include "line/line_input.h"
#include "line/line_view.h"
#include "text/describe.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    Host *host;
    LineInput *input;
    bool echoes; /* whether the terminal ends the question's line for us */
    bool is_paused;
    int game_told_unranked;
    Sentence last_warning;
} LineMode;

/* A full disk would otherwise be reported after every move. */
static void warn_once(LineMode *mode, Sentence warning)
{
    if (strcmp(warning.text, mode->last_warning.text) == 0)
        return;
    mode->last_warning = warning;
    fflush(stdout);
    fprintf(stderr, "minesweeper: %s\n", warning.text);
}

static void print_notes(LineMode *mode, const Notes *notes)
{
    for (int i = 0; i < notes->count; i++) {
        if (notes->at[i].tone == TONE_WARNING)
            warn_once(mode, notes->at[i].sentence);
        else
            puts(notes->at[i].sentence.text);
    }
}

static void print_scores(LineMode *mode)
{
    Fault fault = {0};
    Leaderboard *leaderboard = leaderboard_load(LEADERBOARD_BEST, &fault);
    Buffer report = {0};
    if (leaderboard)
        score_report_text(leaderboard, NULL, &report);
    fputs(buffer_text(&report), stdout);
    Notes notes = {0};
    notes_add_fault(&notes, tr("Warning:"), &fault);
    print_notes(mode, &notes);
    buffer_release(&report);
    leaderboard_free(leaderboard);
}

static void print_game(LineMode *mode, bool is_new)
{
    line_view_game(host_match(mode->host));
    print_notes(mode, host_notes(mode->host));
    if (is_new)
        puts(OPERATION_PATTERN);
}

static void print_odds(LineMode *mode)
{
    const Odds *odds = host_pointing(mode->host).odds;
    if (odds)
        line_view_odds(session_game(match_session(host_match(mode->host))), odds);
    host_hide_odds(mode->host);
}

/* Help changes the ranking, which only the status line would tell, and that comes with a board. */
static void print_help_given(LineMode *mode, Intent intent)
{
    const Ranking ranking = record_ranking(session_record(match_session(host_match(mode->host))));
    if (intent == INTENT_ODDS)
        print_odds(mode);
    print_notes(mode, host_notes(mode->host));
    if (ranking == UNRANKED_HELP && mode->game_told_unranked != host_game_number(mode->host)) {
        mode->game_told_unranked = host_game_number(mode->host);
        printf("(%s)\n", describe_ranking(ranking).text);
    }
}

static void pause_game(LineMode *mode)
{
    host_pause(mode->host);
    mode->is_paused = true;
    puts(tr("Paused. Press Enter to go on."));
}

static void respond(LineMode *mode, Intent intent)
{
    const bool was_paused = mode->is_paused;
    if (was_paused && intent != INTENT_HELP && intent != INTENT_SCORES) {
        mode->is_paused = false;
        host_continue(mode->host);
    }
    switch (intent) {
    case INTENT_HELP: line_view_help(); break;
    case INTENT_SCORES: print_scores(mode); break;
    case INTENT_PAUSE: pause_game(mode); break;
    case INTENT_HINT:
    case INTENT_ODDS: print_help_given(mode, intent); break;
    case INTENT_PLAY:
    case INTENT_CLICK:
    case INTENT_MARK:
    case INTENT_DONE: print_game(mode, intent == INTENT_PLAY); break;
    default:
        if (was_paused && host_is_playing(mode->host))
            line_view_game(host_match(mode->host));
        print_notes(mode, host_notes(mode->host));
    }
}

/* NULL when there will be no more answers. */
static const char *ask(LineMode *mode)
{
    line_view_question(mode->host);
    while (fflush(stdout) == 0) {
        const char *line = NULL;
        const Woken woken = line_input_next(mode->input, &line);
        if (woken != WOKEN_TO_SUSPEND) {
            if (!line || !mode->echoes)
                putchar('\n');
            return line;
        }
        host_pause(mode->host);
        console_suspend();
        if (!mode->is_paused)
            host_continue(mode->host);
        line_view_question(mode->host);
    }
    return NULL;
}

void line_mode_run(Host *host)
{
    LineMode mode = {
        .host = host,
        .input = line_input_new(),
        .echoes = isatty(STDIN_FILENO) && isatty(STDOUT_FILENO),
    };
    Intent intent = host_is_playing(host) ? INTENT_PLAY : INTENT_NOTHING;
    while (intent != INTENT_QUIT) {
        respond(&mode, intent);
        const char *line = ask(&mode);
        intent = line ? host_answer(host, line) : INTENT_QUIT;
    }
    line_input_free(mode.input);
}
