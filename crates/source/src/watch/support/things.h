/* Any value of the program, as a number or as parts. This is C and C++ at once.
   Every name here and in the headers that follow begins with pzw_, so none is the program's. */
#include <stdio.h>

typedef size_t pzw_size;
typedef unsigned long long pzw_key;

enum pzw_kind { PZW_NOTHING, PZW_NUMBER, PZW_POINTER, PZW_LIST, PZW_MAP, PZW_RECORD, PZW_TYPED };
enum { PZW_NO_NUMBER = -1, PZW_UNWRITTEN = -9999, PZW_UNWRITTEN_BYTE = 0x80 };

typedef struct pzw_thing pzw_thing;

/* A node of a type's tree, which is stored in preorder. `span` counts it and all below it. */
typedef struct pzw_shape {
  enum pzw_kind kind;
  pzw_size offset, size, span;
  pzw_thing (*open)(const void *at); /* Reads a PZW_TYPED, which is any type of C++. */
} pzw_shape;

struct pzw_thing {
  enum pzw_kind kind;
  const char *at;
  pzw_size size; /* Its bytes. For a pointer, those of what it points at. */
  pzw_size count;
  int number;
  int is_constructed; /* Whether it has a value even if the program gives it none. */
  const pzw_shape *shape;
  pzw_thing (*part)(const pzw_thing *whole, pzw_size index);
};

#define PZW_SHAPE(kind, value, span) {kind, 0, sizeof(value), span, 0}
/* `offsetof` for a type with no name. `whole` is not evaluated, as it may lie behind a pointer. */
#define PZW_FIELD(kind, whole, field, span) \
  {kind, (pzw_size)&(0 ? &(whole) : 0)->field, sizeof((whole).field), span, 0}

static pzw_size pzw_min(pzw_size a, pzw_size b) { return a < b ? a : b; }

static void pzw_mark_unwritten(const void *at, pzw_size size) {
  while (size) ((unsigned char *)at)[--size] = PZW_UNWRITTEN_BYTE;
}

static pzw_thing pzw_make(enum pzw_kind kind, const void *at, pzw_size size) {
  pzw_thing thing = {kind, (const char *)at, size, 0, PZW_NO_NUMBER, 0, 0, 0};
  return thing;
}

/* Read by bytes, as they may be no value of their type. Every supported machine is little-endian. */
static pzw_thing pzw_number(const void *at, pzw_size size) {
  const unsigned char *bytes = (const unsigned char *)at;
  pzw_thing thing = pzw_make(PZW_NUMBER, at, size);
  long number = (signed char)bytes[size - 1];
  int is_unwritten = bytes[0] == PZW_UNWRITTEN_BYTE && bytes[size - 1] == PZW_UNWRITTEN_BYTE;
  while (--size && -1000 < number && number < 1000) number = number * 256 + bytes[size - 1];
  if (-1000 < number && number < 1000) thing.number = (int)number;
  if (is_unwritten) thing.number = PZW_UNWRITTEN;
  return thing;
}

static pzw_thing pzw_open(const pzw_shape *shape, const char *at);

static pzw_thing pzw_shaped_part(const pzw_thing *whole, pzw_size index) {
  const pzw_shape *shape = whole->shape + 1;
  if (whole->kind != PZW_RECORD) return pzw_open(shape, whole->at + index * shape->size);
  while (index--) shape += shape->span;
  return pzw_open(shape, whole->at + shape->offset);
}

static pzw_thing pzw_open(const pzw_shape *shape, const char *at) {
  pzw_thing thing = pzw_make(shape->kind, at, shape->size);
  const pzw_shape *inner = shape + 1;
  if (shape->kind == PZW_TYPED) return shape->open(at);
  if (shape->kind == PZW_NUMBER) return pzw_number(at, shape->size);
  if (shape->kind == PZW_POINTER) thing.size = inner->size;
  if (shape->kind == PZW_LIST && inner->size) thing.count = shape->size / inner->size;
  if (shape->kind == PZW_RECORD)
    for (; inner < shape + shape->span; inner += inner->span) thing.count++;
  thing.shape = shape;
  thing.part = pzw_shaped_part;
  return thing;
}
