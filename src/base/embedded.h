/* The files of data/ that are compiled in, so that the binary works alone. */
#pragma once

typedef struct {
    /* Within data/, such as "themes/felt.theme". It is held here, apart from the texts, so that
     * looking for one file reads no page of the others from the disk. */
    char path[48];
    const char *text;
} EmbeddedFile;

/* Written at build time by data/embed.awk. Ends with a NULL text. */
extern const EmbeddedFile EMBEDDED_FILES[];

/* The text of a file, or NULL if there is none by that path. */
const char *embedded_text(const char *path);

/* The text of FOLDER/NAME.txt, or NULL. */
const char *embedded_file(const char *folder, const char *name);
