/* Another engine as a child process that speaks as `balanza resolve -` does. Nothing that it does,
 * be it to die, hang or flood, may harm the caller. */
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/clock.h"
#include "input/json.h"
#include "input/lines.h"
#include "input/write.h"
#include "store/store.h"

extern char **environ;

enum { INPUT, OUTPUT, COMPLAINTS, STREAMS };
enum { READ_END, WRITE_END };
enum { POLL_MILLISECONDS = 50, POLLS_TO_END = 20, QUOTED_BYTES = 300 };

typedef struct Process {
    OtherEngine engine;
    pid_t id; /* also of its process group; 0 if there is none */
    /* The read end of its input stays open here too, so writing to a dead engine raises no SIGPIPE.
     */
    int pipes[STREAMS][2];
    double patience;
    Text answer;
    char last_words[QUOTED_BYTES + 1]; /* the end of its standard error */
} Process;

static void close_end(Process *process, int stream, int end) {
    if (process->pipes[stream][end] >= 0) close(process->pipes[stream][end]);
    process->pipes[stream][end] = -1;
}

/* The end of its input asks it to finish. Whatever is left of its group after a second is killed.
 */
static int stop(Process *process, int polls) {
    int status = 0;
    close_end(process, INPUT, WRITE_END);
    if (!process->id) return status;
    for (siginfo_t ended = {0};
         polls-- && waitid(P_PID, (id_t)process->id, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 &&
         !ended.si_pid;)
        poll(NULL, 0, POLL_MILLISECONDS);
    kill(-process->id, SIGKILL);
    waitpid(process->id, &status, 0);
    process->id = 0;
    return status;
}

static void release_process(void *block) {
    stop(block, POLLS_TO_END);
    for (int end = 0; end < 2 * STREAMS; end++) close_end(block, end / 2, end % 2);
}

static void hear_complaints(Process *process) {
    char bytes[QUOTED_BYTES];
    ssize_t length = read(process->pipes[COMPLAINTS][READ_END], bytes, sizeof bytes);
    if (length == 0) close_end(process, COMPLAINTS, READ_END);
    if (length <= 0) return;
    size_t had = strlen(process->last_words), room = QUOTED_BYTES - (size_t)length,
           kept = had < room ? had : room;
    memmove(process->last_words, process->last_words + had - kept, kept);
    memcpy(process->last_words + kept, bytes, (size_t)length);
    process->last_words[kept + (size_t)length] = '\0';
}

/* False at the end of its output. */
static bool hear_answer(Process *process) {
    char bytes[1 << 14];
    ssize_t length = read(process->pipes[OUTPUT][READ_END], bytes, sizeof bytes);
    if (length > 0) text_add_bytes(&process->answer, bytes, (size_t)length);
    return length != 0;
}

/* Sends the line and waits for one back. Gives null, or what went wrong. */
static const char *exchange(Process *process, const char *line, Arena *arena) {
    text_clear(&process->answer);
    double deadline = clock_now() + process->patience;
    size_t unsent = strlen(line);
    while (!process->answer.length ||
           !memchr(process->answer.bytes, '\n', process->answer.length)) {
        ssize_t sent = unsent ? write(process->pipes[INPUT][WRITE_END], line, unsent) : 0;
        if (sent > 0) line += sent, unsent -= (size_t)sent;
        struct pollfd ends[] = {[INPUT] = {unsent ? process->pipes[INPUT][WRITE_END] : -1, POLLOUT},
                                [OUTPUT] = {process->pipes[OUTPUT][READ_END], POLLIN},
                                [COMPLAINTS] = {process->pipes[COMPLAINTS][READ_END], POLLIN}};
        poll(ends, STREAMS, POLL_MILLISECONDS);
        if (ends[COMPLAINTS].revents) hear_complaints(process);
        if (ends[OUTPUT].revents && !hear_answer(process)) return "died";
        if (process->answer.length > MAX_INPUT_BYTES)
            return "floods its output: its answer has no line end";
        if (scope_cancelled()) return "was stopped";
        if (clock_now() > deadline)
            return arena_format(arena,
                                "hangs: it gave no answer in %g s (does it flush each line?)",
                                process->patience);
    }
    const char *end = strchr(text_string(&process->answer), '\n');
    return end && end[strspn(end, " \t\r\n")]
               ? "floods its output: it printed more than one line for one case"
               : NULL;
}

static void report_failure(Process *process, const char *fault, const char *question,
                           Errors *errors) {
    bool died = strcmp(fault, "died") == 0;
    int status = stop(process, died ? POLLS_TO_END : 0);
    if (scope_cancelled()) return;
    for (int i = 0; i < POLLS_TO_END && process->pipes[COMPLAINTS][READ_END] >= 0; i++)
        hear_complaints(process);
    if (died && WIFEXITED(status))
        errors_system(errors, "the engine died: it ended with exit code %d before it answered",
                      WEXITSTATUS(status));
    else if (died)
        errors_system(errors, "the engine died by signal %d before it answered", WTERMSIG(status));
    else
        errors_system(errors, "the engine %s", fault);
    if (process->answer.length)
        errors_system(errors, "it printed: %.*s", QUOTED_BYTES, text_string(&process->answer));
    if (*process->last_words) errors_system(errors, "on standard error: %s", process->last_words);
    text_format(&errors->messages, "it was given this case:\n%s",
                question); /* whole, however long */
}

static const Tree *resolve(OtherEngine *engine, const Tree *whole, Arena *arena, Errors *errors) {
    Process *process = (Process *)engine;
    if (!process->id) return NULL;
    const char *question = arena_format(arena, "%s\n", tree_json(whole, arena));
    const char *fault = exchange(process, question, arena);
    const Tree *answer = fault ? NULL
                               : json_read(text_string(&process->answer),
                                           (Place){"the engine's answer", 1, 1}, arena);
    if (answer && answer->kind == TREE_MAP) return answer;
    report_failure(process, fault ? fault : "printed something that is no JSON object", question,
                   errors);
    return NULL;
}

static int spawn(Process *process, const char *command) {
    for (int stream = 0; stream < STREAMS; stream++) {
        if (pipe(process->pipes[stream]) != 0) return errno;
        for (int end = 0; end < 2; end++) fcntl(process->pipes[stream][end], F_SETFD, FD_CLOEXEC);
        fcntl(process->pipes[stream][stream == INPUT ? WRITE_END : READ_END], F_SETFL, O_NONBLOCK);
    }
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&actions);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    for (int stream = 0; stream < STREAMS; stream++)
        posix_spawn_file_actions_adddup2(
            &actions, process->pipes[stream][stream == INPUT ? READ_END : WRITE_END], stream);
    int cause = posix_spawn(&process->id, "/bin/sh", &actions, &attributes,
                            (char *[]){"sh", "-c", (char *)command, NULL}, environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    close_end(process, OUTPUT, WRITE_END);
    close_end(process, COMPLAINTS, WRITE_END);
    return cause;
}

OtherEngine *store_start_engine(const char *command, double patience, Errors *errors) {
    Process *process = memory_guarded(sizeof *process, release_process);
    *process = (Process){{resolve}, .pipes = {{-1, -1}, {-1, -1}, {-1, -1}}, .patience = patience};
    int cause = spawn(process, command);
    if (cause) errors_system(errors, "cannot start the engine: %s", strerror(cause));
    return cause ? NULL : &process->engine;
}
