#include "analysis/cases/folder.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

bool folder_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static bool has_case_ending(const char *name) {
    static const char *const endings[] = {".yaml", ".yml", ".json", ".jsonl"};
    const char *dot = strrchr(name, '.');
    for (int i = 0; dot && i < COUNT_OF(endings); i++)
        if (strcasecmp(dot, endings[i]) == 0) return true;
    return false;
}

static int is_visible(const struct dirent *entry) {
    return entry->d_name[0] != '.';
}

/* Not alphasort(), whose order depends on the locale. */
static int by_bytes(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

static void add_files(Tree *paths, const char *folder, Arena *arena, Errors *errors) {
    struct dirent **entries;
    int count = scandir(folder, &entries, is_visible, by_bytes);
    if (count < 0) {
        errors_system(errors, "cannot read the folder %s: %s", folder, strerror(errno));
        return;
    }
    const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
    for (int i = 0; i < count; i++) {
        const char *path = arena_format(arena, "%s%s%s", folder, slash, entries[i]->d_name);
        struct stat status;
        if (lstat(path, &status) == 0 && S_ISDIR(status.st_mode))
            add_files(paths, path, arena, errors);
        else if (has_case_ending(entries[i]->d_name))
            tree_append(arena, paths, tree_text(arena, path));
        free(entries[i]);
    }
    free(entries);
}

Tree *folder_case_files(const char *path, Arena *arena, Errors *errors) {
    Tree *paths = tree_list(arena);
    add_files(paths, path, arena, errors);
    return paths;
}

bool folder_item_is_no_case(const Tree *item) {
    return item && item->kind == TREE_MAP && !tree_get(item, "game") && !tree_get(item, "steps") &&
           !tree_get(item, "expect");
}
