// What older compilers pull in with their other headers.
#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef __cplusplus
#include <algorithm>
#include <array>
#include <functional>
#include <limits>
#include <string>
#include <tuple>
#include <vector>
#endif
