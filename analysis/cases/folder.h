/* Finding the case files in a folder. */
#pragma once

#include "input/tree.h"

bool folder_exists(const char *path);

/* The paths of the .yaml, .yml, .json and .jsonl files at any depth, as a list sorted by name.
 * Hidden files and links to folders are passed over. */
Tree *folder_case_files(const char *path, Arena *arena, Errors *errors);

/* True for a document with none of a case's keys, such as a map kept beside the cases. */
bool folder_item_is_no_case(const Tree *item);
