/* The locale as the environment names it, whether or not it is installed. */
#ifndef TEXT_LOCALE_NAME_H
#define TEXT_LOCALE_NAME_H

/* Each is "" if no variable names one. */
const char *locale_name_for_characters(void);
const char *locale_name_for_messages(void);

#endif
