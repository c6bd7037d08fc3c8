#include "tui/screens/screens.h"

Screen *page_screen_new(GameController *controller, Page page, Record *record)
{
    const Settings *settings = &controller->settings;
    const GameFilter played = {.source = GAMES_PLAYED};
    if ((page == PAGE_REVIEW || page == PAGE_REPLAY || page == PAGE_SHARE) && !record)
        record = game_controller_last_record(controller);

    switch (page) {
    case PAGE_HELP:
    case PAGE_REPLAY_HELP: return help_screen_new(settings, page);
    case PAGE_SCORES: return scores_screen_new(settings, controller->live);
    case PAGE_PAUSE: return pause_screen_new(settings, live_game_time(controller->live));
    case PAGE_STATS: return stats_screen_new();
    case PAGE_COACH: return coach_screen_new(settings, played, (Name){""});
    case PAGE_GAMES: return games_screen_new(settings, played, ORDER_DATE);
    case PAGE_SETTINGS: return settings_screen_new(controller);
    case PAGE_MORE:
        controller->has_digest = false;
        game_controller_read_history(controller);
        return more_screen_new(controller);
    case PAGE_NAME: return name_screen_new(&controller->base);
    case PAGE_DRILL: return drill_screen_new(settings, PATTERN_NONE);
    case PAGE_SHARE: return record ? share_screen_new(record) : NULL;
    case PAGE_REVIEW: return record ? review_screen_new(settings, record) : NULL;
    case PAGE_REPLAY: return record ? replay_screen_new(settings, record, NO_MOVE) : NULL;
    }
    return NULL;
}
