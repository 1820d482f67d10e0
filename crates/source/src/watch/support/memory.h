/* The memory that may be read: the variables in scope, and the blocks that are not yet freed. */

enum { PZW_MOST_VARIABLES = 2048, PZW_SLOTS = 1 << 16, PZW_LONGEST = 36 };

typedef struct pzw_variable {
  const char *name, *at;
  const pzw_shape *shape;
  pzw_key serial;
  pzw_key bytes_hash; /* Of the last look, if that read nothing outside these bytes. */
} pzw_variable;

/* What the end of a scope puts back. */
typedef struct pzw_scope {
  pzw_size variables;
  int depth, is_paused;
} pzw_scope;

typedef struct pzw_slot {
  pzw_key key, value;
  pzw_size size;
} pzw_slot;

typedef struct pzw_table {
  pzw_slot slots[PZW_SLOTS], spare;
  pzw_size used;
} pzw_table;

static pzw_variable pzw_variables[PZW_MOST_VARIABLES];
static pzw_scope pzw_now;
static pzw_table pzw_blocks;
static pzw_key pzw_serial, pzw_work;
static int pzw_is_full, pzw_has_left_variable;

/* A key that is absent, and is not added, gets an empty spare. */
static pzw_slot *pzw_find(pzw_table *table, pzw_key key, int may_add) {
  pzw_size index = (pzw_size)(key * 0x9E3779B97F4A7C15ull >> 48);
  while (table->slots[index].key && table->slots[index].key != key) index = (index + 1) % PZW_SLOTS;
  if (table->slots[index].key) return &table->slots[index];
  if (may_add && key && table->used < PZW_SLOTS / 4 * 3) {
    table->used++;
    table->slots[index].key = key;
    return &table->slots[index];
  }
  pzw_is_full |= may_add;
  table->spare.value = table->spare.size = 0;
  return &table->spare;
}

static pzw_slot *pzw_block(const void *at, int may_add) {
  return pzw_find(&pzw_blocks, (pzw_size)at, may_add);
}

static int pzw_is_in_variable(const char *at, pzw_size size) {
  pzw_size index;
  for (index = 0; index < pzw_now.variables; index++) {
    const pzw_variable *it = &pzw_variables[index];
    if (size <= it->shape->size && (pzw_size)at - (pzw_size)it->at <= it->shape->size - size) return 1;
  }
  return 0;
}

static const char *pzw_target(const pzw_thing *pointer) {
  const char *target;
  pzw_size index;
  for (index = 0; index < sizeof target; index++) ((char *)&target)[index] = pointer->at[index];
  return target;
}

/* What a pointer leads to, if that is sure to be there. */
static pzw_thing pzw_follow(pzw_thing thing) {
  while (thing.kind == PZW_POINTER && thing.size) {
    pzw_has_left_variable = 1;
    thing.kind = PZW_LIST;
    thing.at = pzw_target(&thing);
    thing.count = pzw_block(thing.at, 0)->size / thing.size;
    if (thing.count > 1) break;
    if (!thing.count && !pzw_is_in_variable(thing.at, thing.size)) return pzw_make(PZW_NOTHING, 0, 0);
    thing = thing.part(&thing, 0);
  }
  return thing;
}

static pzw_thing pzw_part(const pzw_thing *whole, pzw_size index) {
  pzw_work++;
  return pzw_follow(whole->part(whole, index));
}

/* A new local may lie where the board of an earlier call did, and would look just like it. */
static void pzw_unwrite(pzw_thing thing) {
  pzw_size index;
  if (thing.is_constructed) return;
  if (thing.kind == PZW_NUMBER) pzw_mark_unwritten(thing.at, thing.size);
  if (thing.kind == PZW_POINTER) pzw_mark_unwritten(thing.at, sizeof thing.at);
  for (index = 0; index < pzw_min(thing.count, PZW_LONGEST); index++, pzw_work++)
    pzw_unwrite(thing.part(&thing, index));
}

static pzw_scope pzw_call(int is_paused) {
  pzw_scope outer = pzw_now;
  pzw_now.depth++;
  pzw_now.is_paused |= is_paused;
  return outer;
}

static pzw_scope pzw_watch(const char *name, const void *at, const pzw_shape *shape, int is_unset) {
  pzw_scope outer = pzw_now;
  pzw_variable variable = {name, (const char *)at, shape, ++pzw_serial, 0};
  pzw_is_full |= pzw_now.variables == PZW_MOST_VARIABLES;
  if (pzw_is_full) return outer;
  if (is_unset) pzw_unwrite(pzw_open(shape, variable.at));
  pzw_variables[pzw_now.variables++] = variable;
  return outer;
}

static void pzw_leave(const pzw_scope *outer) { pzw_now = *outer; }

#if defined(__cplusplus)
struct pzw_guard {
  pzw_scope outer;
  ~pzw_guard() { pzw_leave(&outer); }
};
#define PZW_LOCAL(name, scope) pzw_guard name = {scope}
#elif defined(__GNUC__) || defined(__clang__)
#define PZW_LOCAL(name, scope) pzw_scope name __attribute__((cleanup(pzw_leave))) = scope
#else
/* Nothing tells when a scope ends, so only globals are watched. */
#define PZW_LOCAL(name, scope)
#endif
