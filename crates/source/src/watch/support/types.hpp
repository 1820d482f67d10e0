// Reads the types of C++. The library's are known by their members, so no header is included, and
// the program's own by the `pzw_field` that each was given, so none of its code runs.
namespace pzw_cpp {

// Of the overloads that fit, the one with the highest rank is taken.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
template <bool> struct If {};
template <> struct If<true> { typedef pzw_thing Thing; };
template <int> void get();

// GCC allows none of these in a function's signature.
template <class T> struct Is { enum { CLASS = __is_class(T) || __is_union(T), ENUM = __is_enum(T) }; };
template <class T, pzw_size = sizeof(T)> struct IsPlain { enum { YES = __is_trivially_copyable(T) }; };

template <class T> pzw_thing pzw_of(const T &value);

template <class T> const T &pzw_as(const char *at) { return *reinterpret_cast<const T *>(at); }

inline pzw_thing pzw_whole(pzw_kind kind, const void *at, pzw_size count,
                           pzw_thing (*part)(const pzw_thing *, pzw_size), bool is_constructed) {
  pzw_thing thing = pzw_make(kind, at, 0);
  thing.count = count;
  thing.part = part;
  thing.is_constructed = is_constructed;
  return thing;
}

template <class T> pzw_thing pzw_element(const pzw_thing *whole, pzw_size index) {
  return pzw_cpp::pzw_of(pzw_as<T>(whole->at + index * sizeof(T)));
}

template <class T> pzw_thing pzw_item(const pzw_thing *whole, pzw_size index) {
  auto item = pzw_as<T>(whole->at).begin();
  while (index--) ++item;
  return pzw_cpp::pzw_of(*item);
}

template <class T> pzw_thing pzw_member(const pzw_thing *whole, pzw_size index) {
  return pzw_as<T>(whole->at).pzw_field(index);
}

template <class T, pzw_size N> struct Tuple {
  static pzw_thing part(const pzw_thing *whole, pzw_size index) {
    if (index != N - 1) return Tuple<T, N - 1>::part(whole, index);
    return pzw_cpp::pzw_of(get<N - 1>(pzw_as<T>(whole->at)));
  }
};
template <class T> struct Tuple<T, 0> {
  static pzw_thing part(const pzw_thing *, pzw_size) { return pzw_make(PZW_NOTHING, 0, 0); }
};

template <class T> pzw_kind pzw_kind_of(typename T::mapped_type *) { return PZW_MAP; }
template <class T> pzw_kind pzw_kind_of(...) { return PZW_LIST; }

template <class T> pzw_thing pzw_read(const T &, Rank<0>) { return pzw_make(PZW_NOTHING, 0, 0); }

template <class T>
auto pzw_read(const T &value, Rank<1>) -> typename If<!Is<T>::CLASS && sizeof(value % 2) != 0>::Thing {
  return pzw_number((const void *)&value, sizeof value);
}

template <class T> auto pzw_read(const T &value, Rank<2>) -> typename If<Is<T>::ENUM != 0>::Thing {
  return pzw_number((const void *)&value, sizeof value);
}

// A pointer may be stale and its block put to another use, so only plain data is read through it.
template <class T>
auto pzw_read(T *const &value, Rank<3>) -> typename If<IsPlain<T>::YES != 0>::Thing {
  pzw_thing thing = pzw_whole(PZW_POINTER, &value, 0, pzw_element<T>, false);
  thing.size = sizeof(T);
  return thing;
}

template <template <class...> class T, class... Parts>
auto pzw_read(const T<Parts...> &value, Rank<4>) -> decltype((void)get<0>(value), pzw_thing()) {
  return pzw_whole(PZW_RECORD, &value, sizeof...(Parts), Tuple<T<Parts...>, sizeof...(Parts)>::part, true);
}

template <class T, pzw_size N> pzw_thing pzw_read(const T (&value)[N], Rank<5>) {
  return pzw_whole(PZW_LIST, (const void *)&value, N, pzw_element<T>, false);
}

// Of the library's containers, only `array` has `fill`.
template <class T>
auto pzw_read(const T &value, Rank<6>) -> decltype((void)&T::fill, (void)value.size(), pzw_thing()) {
  return pzw_whole(PZW_LIST, &value, value.size(), pzw_item<T>, false);
}

// A view has no allocator, and may outlive what it shows.
template <class T>
auto pzw_read(const T &value, Rank<7>)
    -> decltype((void)value.get_allocator(), (void)value.begin(), (void)value.size(), pzw_thing()) {
  pzw_has_left_variable = 1;
  return pzw_whole(pzw_kind_of<T>(0), &value, value.size(), pzw_item<T>, true);
}

template <class T> auto pzw_read(const T &value, Rank<8>) -> decltype(value.pzw_field(0)) {
  return pzw_whole(PZW_RECORD, &value, value.pzw_count(), pzw_member<T>, false);
}

template <class T> pzw_thing pzw_of(const T &value) { return pzw_cpp::pzw_read(value, Rank<8>()); }

template <class T> pzw_thing pzw_open_as(const void *at) {
  return pzw_cpp::pzw_of(*static_cast<const T *>(at));
}

// What looks like a variable with arguments may be a function, which has no size.
template <class T, pzw_size = sizeof(T)> const void *pzw_address(const T &value) {
  return (const void *)&value;
}
inline const void *pzw_address(...) { return 0; }

inline pzw_shape pzw_typed(...) { return pzw_shape(); }
template <class T, pzw_size = sizeof(T)> pzw_shape pzw_typed(const T &) {
  pzw_shape shape = {PZW_TYPED, 0, sizeof(T), 1, pzw_open_as<T>};
  return shape;
}

template <class T> pzw_thing pzw_field(const T &value, bool is_constructed) {
  pzw_thing thing = pzw_cpp::pzw_of(value);
  thing.is_constructed |= int(is_constructed);
  return thing;
}

}  // namespace pzw_cpp
