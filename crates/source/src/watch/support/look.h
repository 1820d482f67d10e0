/* After a statement, looks at all that the variables in scope hold. */

enum {
  PZW_MOST_WORK = 150000000, PZW_MOST_RECORDS = 20000,
  PZW_MOST_IDLE_LOOKS = 500, PZW_LINES = 1024,
  PZW_NEIGHBOURS = 20, PZW_LEVELS = 3,
  PZW_PATHS = 10000 /* More than the ways down so many levels of neighbours. */
};

static int pzw_has_begun, pzw_has_ended;

static void pzw_end(const char *how) {
  if (pzw_has_ended) return;
  pzw_has_ended = pzw_is_full = 1;
  pzw_draft.length = 0;
  pzw_put(PZW_MARK);
  pzw_put(how);
  pzw_send(0);
}

static void pzw_at_exit(void) { pzw_end("null"); }

/* Whether a list in a list is a board of its own, as in `boards[depth]`, and no mere row. */
static int pzw_is_more_than_a_row(const pzw_thing *list) {
  pzw_thing first;
  if (list->count < 4) return 0;
  if (list->count >= PZW_SHORTEST_TABLE && list->count <= PZW_NEIGHBOURS) return 1;
  first = pzw_part(list, 0);
  if (list->count >= PZW_SHORTEST_TABLE && first.kind != PZW_NUMBER) return 1;
  return first.kind == PZW_LIST && first.count >= 4;
}

static void pzw_visit(pzw_thing thing, int is_item, const char *name, pzw_key serial, pzw_size path, int levels) {
  pzw_size index;
  /* A block is one object, whichever pointers lead to it. Other memory has its own variable. */
  if (thing.kind == PZW_POINTER) {
    const pzw_slot *block = pzw_block(pzw_target(&thing), 0);
    pzw_has_left_variable = 1;
    if (!block->size) return;
    serial = block->value, path = 0, thing = pzw_follow(thing);
  }
  if (thing.kind == PZW_LIST && is_item && !pzw_is_more_than_a_row(&thing)) return;
  if (thing.kind == PZW_LIST || thing.kind == PZW_MAP) pzw_note(&thing, name, serial * PZW_PATHS + path, path);
  for (index = 0; levels && index < pzw_min(thing.count, PZW_NEIGHBOURS); index++, pzw_work++) {
    pzw_thing part = thing.part(&thing, index);
    if (part.kind == PZW_NUMBER && thing.kind == PZW_LIST) break;
    if (part.kind == PZW_NUMBER) continue;
    pzw_visit(part, thing.kind == PZW_LIST, name, serial, path * (PZW_NEIGHBOURS + 1) + index + 1, levels - 1);
  }
}

#ifdef __cplusplus
static struct pzw_last {
  ~pzw_last() { pzw_at_exit(); }
} pzw_last;
#endif

/* A line that only fills some big array is passed over, until a board changes. */
static int pzw_is_idle(int line) {
  static int looks[PZW_LINES], records[PZW_LINES];
  line %= PZW_LINES;
  if (records[line] != pzw_records) records[line] = pzw_records, looks[line] = 0;
  if (looks[line] == PZW_MOST_IDLE_LOOKS) return 1;
  looks[line]++;
  return 0;
}

static void pzw_look(int line) {
  pzw_size index;
  if (pzw_has_ended || pzw_now.is_paused || pzw_is_idle(line)) return;
#ifndef __cplusplus
  if (!pzw_has_begun) {
    int atexit(void (*)(void));
    pzw_has_begun = !atexit(pzw_at_exit);
  }
#endif
  pzw_line = line;
  for (index = 0; index < pzw_now.variables; index++) {
    pzw_variable *it = &pzw_variables[index];
    /* Most looks find no change, and the bytes tell that far sooner than a walk. */
    pzw_key hash = it->shape->size <= PZW_MOST_BYTES ? pzw_hash(it->at, it->shape->size) : 0;
    if (hash && hash == it->bytes_hash) continue;
    pzw_has_left_variable = 0;
    pzw_visit(pzw_open(it->shape, it->at), 0, it->name, it->serial, 0, PZW_LEVELS);
    it->bytes_hash = pzw_has_left_variable ? 0 : hash;
  }
  if (pzw_is_full || pzw_records >= PZW_MOST_RECORDS || ++pzw_work > PZW_MOST_WORK) pzw_end("\"cut\"");
}

static int pzw_test(int holds, int line) { return pzw_look(line), holds; }
