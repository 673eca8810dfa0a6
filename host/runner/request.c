#include "runner/request.h"

unsigned probe_list_apis(struct probe_list list)
{
    unsigned apis = 0;
    for (size_t i = 0; i < list.count; i++) {
        apis |= API_BIT(list.items[i]->api);
    }
    return apis;
}
