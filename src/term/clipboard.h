/* The way to the terminal's clipboard, through tmux and GNU screen too. */
#pragma once

/* The text must fit in a pipe, as a few lines do. Nothing tells whether the terminal took it. */
void clipboard_offer(const char *text);
