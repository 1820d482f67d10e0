/* Writes down a list that has the shape of a grid or of a table of fish, if it has changed. */

enum {
  PZW_MOST_BYTES = 4096,
  PZW_ROWS = 5, PZW_COLUMNS = 8, PZW_FIELDS = 8, PZW_CELL_LEVELS = 3,
  PZW_SHORTEST_TABLE = 14, PZW_ENTRIES = 17
};

/* The record being made, and what it holds so far. */
static struct pzw_draft {
  char text[2 * PZW_MOST_BYTES]; /* The shapes, and then the whole line. */
  pzw_size length, written, unwritten;
  int first, has_first, is_varied;
} pzw_draft;

static pzw_table pzw_seen;
static int pzw_records, pzw_line;

static pzw_key pzw_hash(const char *bytes, pzw_size length) {
  pzw_key hash = 0xCBF29CE484222325ull;
  pzw_work += length / 8;
  while (length) hash = (hash ^ (unsigned char)bytes[--length]) * 0x100000001B3ull;
  return hash | 1;
}

static void pzw_put(const char *text) {
  while (*text) pzw_draft.text[pzw_draft.length++] = *text++;
}

static void pzw_put_number(long long number) {
  if (number < 0) pzw_put("-"), number = -number;
  if (number > 9) pzw_put_number(number / 10);
  pzw_draft.text[pzw_draft.length++] = (char)('0' + number % 10);
}

static void pzw_send(pzw_size start) {
  pzw_put("\n");
  fwrite(pzw_draft.text + start, 1, pzw_draft.length - start, stderr);
  fflush(stderr);
}

/* Appends to `numbers`, and stops at as many as a board has, which no cell does. */
static pzw_size pzw_flatten(pzw_thing thing, int levels, int *numbers, pzw_size count) {
  pzw_size index;
  if (!levels || !thing.count) return numbers[count] = thing.number, count + 1;
  for (index = 0; index < thing.count && count < 16; index++)
    count = pzw_flatten(pzw_part(&thing, index), levels - 1, numbers, count);
  return count;
}

/* Puts a cell's numbers and its closing bracket, unless it is too big for a cell. */
static int pzw_put_cell(pzw_thing cell) {
  int numbers[16];
  pzw_size index, written = 0, unwritten = 0, count = pzw_flatten(cell, PZW_CELL_LEVELS, numbers, 0);
  for (index = 0; index < pzw_min(count, PZW_FIELDS); index++) {
    if (!pzw_draft.has_first) pzw_draft.first = numbers[index], pzw_draft.has_first = 1;
    pzw_draft.is_varied |= numbers[index] != pzw_draft.first;
    unwritten += numbers[index] == PZW_UNWRITTEN;
    written += numbers[index] != PZW_UNWRITTEN && numbers[index] != PZW_NO_NUMBER;
    pzw_put(index ? "," : "");
    pzw_put_number(numbers[index]);
  }
  pzw_put("]");
  if (unwritten && !written) pzw_draft.unwritten++;
  else pzw_draft.written++;
  return count < 16;
}

/* The rows are `width` cells each of a flat list or, with no width, lists of their own. */
static int pzw_put_rows(const pzw_thing *list, pzw_size width) {
  pzw_size row, column, long_rows = 0, rows = width ? list->count / width : list->count;
  for (row = 0; row < pzw_min(rows, PZW_ROWS); row++) {
    pzw_thing cells = width ? *list : pzw_part(list, row);
    pzw_size columns = width ? width : cells.kind == PZW_LIST ? cells.count : 0;
    long_rows += columns >= 4;
    pzw_put(row ? ",[" : "[");
    for (column = 0; column < pzw_min(columns, PZW_COLUMNS); column++) {
      pzw_put(column ? ",[" : "[");
      if (!pzw_put_cell(pzw_part(&cells, row * width + column))) return 0;
    }
    pzw_put("]");
  }
  return long_rows >= 4 && (pzw_draft.written >= 16 || !pzw_draft.unwritten);
}

static int pzw_put_entries(const pzw_thing *table, pzw_size has_keys) {
  pzw_size index;
  for (index = 0; index < pzw_min(table->count, PZW_ENTRIES); index++) {
    pzw_put(index ? ",[" : "[");
    if (!has_keys) pzw_put_number((long long)index), pzw_put(",");
    if (!pzw_put_cell(pzw_part(table, index))) return 0;
  }
  return pzw_draft.written >= PZW_SHORTEST_TABLE || !pzw_draft.unwritten;
}

/* Puts a JSON list, or takes back what `put` wrote if that fails. */
static int pzw_try(int (*put)(const pzw_thing *, pzw_size), const pzw_thing *thing, pzw_size how) {
  pzw_size start = pzw_draft.length;
  pzw_draft.written = pzw_draft.unwritten = 0;
  pzw_put("[");
  if (put(thing, how)) return pzw_put("]"), 1;
  pzw_draft.length = start;
  return 0;
}

static void pzw_note(const pzw_thing *thing, const char *name, pzw_key id, pzw_size path) {
  pzw_size count = thing->count, length = 0, shapes;
  pzw_size width = count == 16 ? 4 : count == 25 ? 5 : count == 32 ? 8 : count == 36 ? 6 : 0;
  pzw_key place, hash;
  int is_grid, is_table;
  while (name[length]) length++;
  /* What has been a table is still one when many of its fish are eaten. */
  place = pzw_hash(name, length) + path;
  is_table = count >= PZW_SHORTEST_TABLE || pzw_find(&pzw_seen, place, 0)->key;

  pzw_draft.length = 0;
  pzw_draft.has_first = pzw_draft.is_varied = 0;
  pzw_put("\"rows\":");
  is_grid = thing->kind == PZW_LIST && count >= 4 &&
            ((width && pzw_try(pzw_put_rows, thing, width)) || pzw_try(pzw_put_rows, thing, 0));
  pzw_put(is_grid ? ",\"entries\":" : "null,\"entries\":");
  is_table = is_table && pzw_try(pzw_put_entries, thing, thing->kind == PZW_MAP);
  pzw_put(is_table ? "}" : "null}");
  if (!is_grid && !is_table) return;

  hash = pzw_hash(pzw_draft.text, shapes = pzw_draft.length);
  if (!pzw_draft.is_varied && !pzw_find(&pzw_seen, id, 0)->key) return;
  if (pzw_find(&pzw_seen, id, 1)->value == hash) return;
  pzw_find(&pzw_seen, id, 1)->value = hash;
  pzw_find(&pzw_seen, place, is_table);

  pzw_put(PZW_MARK "{\"id\":"), pzw_put_number((long long)id);
  pzw_put(",\"name\":\""), pzw_put(name);
  pzw_put("\",\"line\":"), pzw_put_number(pzw_line);
  pzw_put(",\"depth\":"), pzw_put_number(pzw_now.depth);
  pzw_put(",");
  for (length = 0; length < shapes; length++) pzw_draft.text[pzw_draft.length++] = pzw_draft.text[length];
  pzw_send(shapes);
  pzw_records++;
}
