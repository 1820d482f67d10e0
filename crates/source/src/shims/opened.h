// What a redirected source calls. It includes nothing, so that it declares no name of the library.
const char *puzzles_place(const char *path, const char *mode);
int puzzles_line_printed(int result);

// Each stands between the name of a function and its arguments.
#define PUZZLES_fopen(path, mode) (puzzles_place(path, mode), mode)
#define PUZZLES_freopen(path, mode, stream) (puzzles_place(path, mode), mode, stream)
#define PUZZLES_fopen_s(file, path, mode) (file, puzzles_place(path, mode), mode)
#define PUZZLES_freopen_s(file, path, mode, stream) (file, puzzles_place(path, mode), mode, stream)

#ifdef __cplusplus
inline const char *puzzles_text(const char *path) { return path; }
template <class Path> auto puzzles_text(const Path &path) -> decltype(path.c_str()) {
    return path.c_str();
}

template <class Stream, bool reads, bool writes> struct puzzles_stream : Stream {
    typedef typename Stream::openmode Mode;
    static Mode usual() { return !writes ? Stream::in : !reads ? Stream::out : Stream::in | Stream::out; }

    puzzles_stream() {}
    template <class Path> explicit puzzles_stream(const Path &path, Mode mode = usual()) {
        open(path, mode);
    }
    template <class Path> void open(const Path &path, Mode mode = usual()) {
        bool is_read = !writes || (reads && (mode & Stream::in) && !(mode & Stream::trunc));
        Stream::open(puzzles_place(puzzles_text(path), is_read ? "r" : "w"), mode);
    }
};
template <class Stream> using puzzles_ifstream = puzzles_stream<Stream, true, false>;
template <class Stream> using puzzles_ofstream = puzzles_stream<Stream, false, true>;
template <class Stream> using puzzles_fstream = puzzles_stream<Stream, true, true>;
#endif
