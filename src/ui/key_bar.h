/* The table's bottom row, which offers what suits the moment. */
#pragma once

#include "ui/buttons.h"

Buttons key_bar(const Ui *ui);
