/* What python.js calls: start Python, and pass one message to garden_golf._web.worker. */
#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <sqlite3.h>

#define EXPORT(name) __attribute__((export_name(#name))) name

PyMODINIT_FUNC PyInit__core(void);

__attribute__((import_module("host"), import_name("reply")))
void reply(const char *text, Py_ssize_t text_size, const char *data, Py_ssize_t data_size);

__attribute__((import_module("host"), import_name("seconds_east"))) int seconds_east(double time);

static PyObject *worker;

/* These two return 0, or print an error. */
int EXPORT(start)(void) {
    PyPreConfig before;
    PyPreConfig_InitIsolatedConfig(&before);
    before.utf8_mode = 1;
    Py_PreInitialize(&before);
    PyImport_AppendInittab("garden_golf._core", PyInit__core);

    PyConfig config;
    PyConfig_InitIsolatedConfig(&config);
    config.site_import = config.write_bytecode = config.buffered_stdio = 0;
    config.module_search_paths_set = 1;
    PyWideStringList_Append(&config.module_search_paths, L"/library.zip");
    PyWideStringList_Append(&config.warnoptions, L"ignore:The soupsieve package");
    PyConfig_SetString(&config, &config.home, L"/");
    PyStatus status = Py_InitializeFromConfig(&config);
    if (PyStatus_Exception(status)) Py_ExitStatusException(status);

    /* Python 3.11 looks for no built-in module inside a package. */
    PyRun_SimpleString("import sys\n"
                       "class Core:\n"
                       "    def find_spec(name, *_): return __loader__.find_spec(name)\n"
                       "sys.meta_path.append(Core)");
    worker = PyImport_ImportModule("garden_golf._web.worker");
    if (!worker) PyErr_Print();
    return !worker;
}

/* `message` is from `room`, and holds the text and then the data. */
int EXPORT(call)(char *message, Py_ssize_t text_size, Py_ssize_t data_size) {
    const char *text, *data = message + text_size;
    PyObject *result =
        PyObject_CallMethod(worker, "call", "y#y#", message, text_size, data, data_size);
    free(message);
    int is_sound = result && PyArg_ParseTuple(result, "y#y#", &text, &text_size, &data, &data_size);
    if (is_sound) reply(text, text_size, data, data_size);
    else PyErr_PrintEx(0);
    Py_XDECREF(result);
    return !is_sound;
}

void *EXPORT(room)(size_t size) { return malloc(size + 1); }

/* WASI has no time zones, and the record dates a round by the player's. */
struct tm *localtime_r(const time_t *time, struct tm *out) {
    int offset = seconds_east(*time);
    time_t local = *time + offset;
    if (!gmtime_r(&local, out)) return NULL;
    out->tm_gmtoff = offset;
    return out;
}

/* Every database is in memory, but SQLite asks its system for random bytes. */
static int fill_at_random(sqlite3_vfs *system, int size, char *out) {
    return getentropy(out, size) ? 0 : size;
}

int sqlite3_os_init(void) {
    static sqlite3_vfs system = {.iVersion = 1, .szOsFile = sizeof(sqlite3_file), .mxPathname = 64,
                                 .zName = "none", .xRandomness = fill_at_random};
    return sqlite3_vfs_register(&system, 1);
}

int sqlite3_os_end(void) { return SQLITE_OK; }
