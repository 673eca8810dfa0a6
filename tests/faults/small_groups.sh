#!/usr/bin/env bash
# A driver that allows groups of only 12 work-items still gives true results.
# shellcheck source=tests/support/faults.sh
. "$SOURCE/tests/support/faults.sh"

ANSWERS=wavefront.size try 0 'stated_group=12 true_group=12' fp64 wavefront lds
peak_is_true
is run wavefront.size 1
has run/fp64.csv 'groups limited to 8 items'
has run/wavefront.csv 'unsupported,the driver refuses to run this kernel in groups of 16'
stands run lds.banks unsupported
measured run lds.latency
