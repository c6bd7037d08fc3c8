#include "report/table.h"

#include "formats/io/json.h"
#include "text/width.h"

#include <math.h>
#include <string.h>

enum {
    MAX_COLUMNS = 24,
    MIN_CUT_WIDTH = 6
};

Field text_field(const char *text)
{
    return (Field){FIELD_TEXT, .text = compose("%s", text)};
}

Field count_field(int count)
{
    return (Field){count < 0 ? FIELD_UNKNOWN : FIELD_COUNT, .number = count};
}

Field decimal_field(double value)
{
    return (Field){isnan(value) ? FIELD_UNKNOWN : FIELD_DECIMAL, .number = value};
}

Field seconds_field(Millis time)
{
    return (Field){time < 0 ? FIELD_UNKNOWN : FIELD_SECONDS, .number = (double)time};
}

Field bool_field(bool value)
{
    return (Field){FIELD_BOOL, .number = value};
}

/* Text */

static Sentence field_text(Field field)
{
    switch (field.kind) {
    case FIELD_TEXT: return field.text;
    case FIELD_COUNT: return compose("%d", (int)field.number);
    case FIELD_DECIMAL: return compose("%.2f", field.number);
    case FIELD_SECONDS: return compose("%s", seconds_from_millis((Millis)field.number).text);
    case FIELD_BOOL: return compose("%s", field.number > 0 ? tr("yes") : tr("no"));
    case FIELD_UNKNOWN: break;
    }
    return compose("-");
}

/* 0 for a column that is left out. */
typedef struct {
    int of[MAX_COLUMNS];
} Widths;

static int gap_before(const Column *column)
{
    return column->is_left ? 2 : 1;
}

static int width_until(const Table *table, const Widths *widths, int end)
{
    int width = 0;
    for (int i = 0; i < end; i++) {
        if (widths->of[i] > 0)
            width += (width > 0 ? gap_before(&table->columns[i]) : 0) + widths->of[i];
    }
    return width;
}

/* -1 if no text can be cut any more. */
static int widest_text(const Table *table, const Widths *widths)
{
    int widest = -1;
    for (int i = 0; i < table->column_count; i++) {
        if (table->columns[i].is_left &&
            widths->of[i] > (widest < 0 ? MIN_CUT_WIDTH : widths->of[widest]))
            widest = i;
    }
    return widest;
}

/* Where room is short, optional columns go first, from the right. Then texts are cut, but never a
 * number. */
static Widths fit(const Table *table, int width)
{
    Widths widths = {0};
    for (int i = 0; i < table->column_count; i++)
        widths.of[i] = table->hidden >> table->columns[i].id & 1 ? 0 : table->columns[i].width;
    for (int i = table->column_count - 1; i >= 0; i--) {
        if (table->columns[i].is_optional && !(table->kept >> table->columns[i].id & 1) &&
            width_until(table, &widths, table->column_count) > width)
            widths.of[i] = 0;
    }
    while (width_until(table, &widths, table->column_count) > width &&
           widest_text(table, &widths) >= 0)
        widths.of[widest_text(table, &widths)]--;
    return widths;
}

Sentence table_line(const Table *table, int row, int width)
{
    const Widths widths = fit(table, width);
    Sentence line = {""};
    for (int i = 0; i < table->column_count; i++) {
        const Column *column = &table->columns[i];
        if (widths.of[i] == 0)
            continue;
        const Sentence text = row == TABLE_HEADING
                                  ? compose("%s", column->heading ? tr(column->heading) : "")
                                  : field_text(table->field(table, row, column->id));
        line = compose("%s%*s%s", line.text, line.text[0] ? gap_before(column) : 0, "",
                       (column->is_left ? text_fit : text_pad_left)(text.text, widths.of[i]).text);
    }
    return line;
}

int table_column_end(const Table *table, int column, int width)
{
    const Widths widths = fit(table, width);
    return widths.of[column] > 0 ? width_until(table, &widths, column + 1) : 0;
}

void table_write_line(const Table *table, int row, Buffer *out)
{
    const Sentence line = table_line(table, row, TABLE_TEXT_WIDTH);
    int length = (int)strlen(line.text);
    while (length > 0 && line.text[length - 1] == ' ')
        length--;
    buffer_format(out, "%.*s\n", length, line.text);
}

/* JSON */

static void write_json_field(Field field, Buffer *out)
{
    switch (field.kind) {
    case FIELD_TEXT: json_string(out, field.text.text); break;
    case FIELD_COUNT: json_int(out, (int)field.number); break;
    case FIELD_DECIMAL: json_decimal(out, field.number); break;
    case FIELD_SECONDS: json_seconds(out, (Millis)field.number); break;
    case FIELD_BOOL: json_bool(out, field.number > 0); break;
    case FIELD_UNKNOWN: json_null(out); break;
    }
}

void table_write_json(const Table *table, Buffer *out)
{
    for (int row = 0; row < table->length; row++) {
        json_open(out, '{');
        for (int i = 0; i < table->column_count; i++) {
            const Column *column = &table->columns[i];
            if (column->key)
                write_json_field(table->field(table, row, column->id), json_key(out, column->key));
        }
        json_close(out, '}');
    }
}

/* CSV */

/* A spreadsheet runs a text that begins like a formula, unless an apostrophe stands before it. */
static void write_csv_field(Field field, Buffer *out)
{
    if (field.kind != FIELD_TEXT) {
        Buffer value = {0};
        write_json_field(field, &value);
        buffer_add(out, field.kind == FIELD_UNKNOWN ? "" : value.bytes);
        buffer_release(&value);
        return;
    }
    const char *text = field.text.text;
    const char first = text[strspn(text, " ")];
    const char *quote = strpbrk(text, "\",; ") ? "\"" : "";
    buffer_format(out, "%s%s", quote, first && strchr("=+-@", first) ? "'" : "");
    for (; *text; text++)
        buffer_add_bytes(out, *text == '"' ? "\"\"" : text, *text == '"' ? 2 : 1);
    buffer_add(out, quote);
}

static void write_csv_line(const Table *table, int row, Buffer *out)
{
    const char *comma = "";
    for (const Column *column = table->columns; column < table->columns + table->column_count;
         column++) {
        if (!column->key)
            continue;
        buffer_add(out, comma);
        write_csv_field(row == TABLE_HEADING ? text_field(column->key)
                                             : table->field(table, row, column->id),
                        out);
        comma = ",";
    }
    buffer_add(out, "\r\n");
}

void table_write(const Table *table, TableFormat format, Buffer *out)
{
    if (format == AS_JSON) {
        json_open(out, '[');
        table_write_json(table, out);
        buffer_add(out, "]\n");
        return;
    }
    if (format == AS_CSV)
        buffer_add(out, "\uFEFF"); /* without it, Excel does not take the file for UTF-8 */
    for (int row = TABLE_HEADING; row < table->length; row++)
        (format == AS_CSV ? write_csv_line : table_write_line)(table, row, out);
}
