/* All that a function's author includes. Start reading at kiln/function.h. */
#ifndef KILN_H
#define KILN_H

#include "kiln/ascii.h"
#include "kiln/base64.h"
#include "kiln/buffer.h"
#include "kiln/calendar.h"
#include "kiln/call.h"
#include "kiln/cast.h"
#include "kiln/collection.h"
#include "kiln/cursor.h"
#include "kiln/function.h"
#include "kiln/group.h"
#include "kiln/number.h"
#include "kiln/random.h"
#include "kiln/service.h"
#include "kiln/type.h"
#include "kiln/unicode.h"
#include "kiln/value.h"

#endif
