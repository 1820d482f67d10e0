/* Keeps the size of each block from `new` or `malloc`, for as long as it lives. */

#if defined(__GNUC__) || defined(__clang__)
static void *pzw_born(void *at, pzw_size size) {
  if (at) {
    pzw_slot *block = pzw_block(at, 1);
    block->size = size;
    block->value = ++pzw_serial;
  }
  return at;
}

static void *pzw_dead(void *at) {
  pzw_block(at, 0)->size = 0;
  return at;
}

static void *pzw_malloc(pzw_size size) {
  void *at = __builtin_malloc(size);
  if (at) pzw_mark_unwritten(at, pzw_min(size, PZW_MOST_BYTES));
  return pzw_born(at, size);
}

static void *pzw_calloc(pzw_size count, pzw_size size) {
  return pzw_born(__builtin_calloc(count, size), count * size);
}

static void *pzw_realloc(void *at, pzw_size size) { return __builtin_realloc(pzw_dead(at), size); }
static void pzw_free(void *at) { __builtin_free(pzw_dead(at)); }

#ifdef __cplusplus
void *operator new(pzw_size size) {
  void *at = pzw_malloc(size ? size : 1);
  if (!at) __builtin_abort();
  return at;
}
void *operator new[](pzw_size size) { return operator new(size); }
void operator delete(void *at) noexcept { pzw_free(at); }
void operator delete[](void *at) noexcept { pzw_free(at); }
void operator delete(void *at, pzw_size) noexcept { pzw_free(at); }
void operator delete[](void *at, pzw_size) noexcept { pzw_free(at); }
#endif

#else
#define pzw_malloc malloc
#define pzw_calloc calloc
#define pzw_realloc realloc
#define pzw_free free
#endif
