#!/bin/sh
# Gathers what Corehour needs of a Slurm site into one archive. Run it on a login node. It only reads, needs no rights
# beyond a user's, and sends nothing anywhere.
set -u

usage() {
    cat >&2 <<'TEXT'
Usage: sh corehour-gather.sh [-m MONTHS] [-z ZONE] [-o FILE]
  -m MONTHS  how many whole months of jobs to take before this one (12)
  -z ZONE    the site's time zone, such as Europe/Zurich (this machine's)
  -o FILE    the archive to write (corehour-CLUSTER-DATE.tar.gz)
TEXT
    exit 2
}

stop() {
    echo "corehour-gather: $1" >&2
    exit 1
}

months=12
zone=
archive=
while getopts m:z:o: option; do
    case $option in
    m) months=$OPTARG ;;
    z) zone=$OPTARG ;;
    o) archive=$OPTARG ;;
    *) usage ;;
    esac
done
[ $# -lt "$OPTIND" ] || usage
case $months in '' | *[!0-9]* | 0?*) usage ;; esac
[ -z "$zone" ] || [ "$zone" = UTC ] || [ -f "${TZDIR:-/usr/share/zoneinfo}/$zone" ] || stop "There is no time zone $zone."
command -v scontrol >/dev/null || stop "Slurm's commands are not here. Run this on a login node, with Slurm's module loaded."

# The archive names users, so it is for its owner only.
umask 077
work=$(mktemp -d) || exit 1
trap 'rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM
folder=$work/site
mkdir "$folder" || exit 1
: >"$work/gaps"

# A user's own settings would change what the commands print.
export LC_ALL=C
unset SLURM_TIME_FORMAT SLURM_CLUSTERS SLURM_JSON SLURM_YAML SACCT_FORMAT SACCT_FEDERATION SCONTROL_FEDERATION

gap() {
    echo "Missing: $1" | tee -a "$work/gaps" >&2
}

# Blanks the value of anything named like a secret, and the password in a URL. It leaves the bars between columns.
without_secrets() {
    secret='[Pp][Aa][Ss][Ss]([Ww][Oo]?[Rr]?[Dd]|[Pp][Hh][Rr][Aa][Ss][Ee])?|[Ss][Ee][Cc][Rr][Ee][Tt]|[Tt][Oo][Kk][Ee][Nn]|[_.-][Kk][Ee][Yy]'
    # A name with a slash in it is a TRES, such as license/token=4.
    name="(^|[ ,;|?&=\"'])[-A-Za-z0-9_.]*($secret)="
    sed -E -e "/$secret/s/($name|--[-a-z]*($secret) +)(\"[^\"|]*\"|'[^'|]*'|[^ |,]+)/\\1removed/g" \
        -e '/:\/\//s#://[^/@ |]*@#://#g'
}

# A setting that is a password goes as a whole line, as its value may hold anything.
without_password_lines() {
    grep -Eiv '^[[:space:]]*[a-z]*pass(word)?[[:space:]]*='
}

# Leaves the command's output in $work/output. sacct may report an error and still exit with 0.
try() {
    "$@" >"$work/output" 2>"$work/errors" </dev/null && ! grep -q 'error:' "$work/errors"
}

last_error() {
    cat "$work/errors" "$work/output" | head -n 1 | without_secrets | cut -c 1-200
}

# keep FILE: saves the last output, unless it is only a heading or says that there is nothing.
keep() {
    [ "$(head -n 2 "$work/output" | wc -l)" -gt 1 ] || return 0
    without_secrets <"$work/output" >"$folder/$1" || stop "The temporary folder is full. Set TMPDIR to another."
}

# gather FILE WHAT COMMAND...
gather() {
    file=$1 what=$2
    shift 2
    if try "$@"; then
        without_password_lines <"$work/output" >"$work/clean"
        mv "$work/clean" "$work/output"
        keep "$file"
    else
        gap "$what ($(last_error))."
    fi
}

# setting NAME: its value in the output of "show config" on standard input.
setting() {
    sed -n "s/^$1 *= *//p" | head -n 1
}

machine_zone() {
    for name in "$(readlink /etc/localtime | sed 's#.*zoneinfo/##; s#^posix/##')" \
        "$(timedatectl 2>/dev/null | sed -n 's/.*Time zone: \([^ ]*\).*/\1/p')" "$(cat /etc/timezone 2>/dev/null)"; do
        if [ -f "${TZDIR:-/usr/share/zoneinfo}/$name" ]; then
            echo "$name"
            return
        fi
    done
}

[ -n "$zone" ] || zone=$(machine_zone)
[ -n "$zone" ] || gap "the name of the time zone, so local times are in UTC. Give it with -z."
case $zone in '' | Etc/UTC) zone=UTC ;; esac
export TZ="$zone"

try scontrol show config || stop "Slurm's controller does not answer ($(last_error))."
cp "$work/output" "$work/config"
without_password_lines <"$work/config" | without_secrets >"$folder/config.txt"
cluster=$(setting ClusterName <"$work/config")
etc=$(dirname "$(setting SLURM_CONF <"$work/config")")
for other in "$(dirname "${SLURM_CONF:-/etc/slurm/slurm.conf}")" /run/slurm/conf; do
    [ -r "$etc/slurm.conf" ] || etc=$other
done

# whole_file FILE DEPTH: without its comments, where old passwords linger, and with the files that it includes.
whole_file() {
    sed -E 's/(^|[^\\])#.*/\1/' "$1" | while read -r first rest || [ -n "$first" ]; do
        case $first in
        [Ii][Nn][Cc][Ll][Uu][Dd][Ee])
            part=$(echo "$rest" | sed "s/%c/$cluster/g")
            case $part in /*) ;; *) part=$etc/$part ;; esac
            if [ -r "$part" ] && [ "$2" -lt 10 ]; then
                whole_file "$part" $(($2 + 1))
            else
                gap "the included file $part."
            fi
            ;;
        ?*) printf '%s\n' "$first${rest:+ $rest}" ;;
        esac
    done
}

# The files add what scontrol does not show, such as cloud nodes that are powered down.
for file in slurm.conf gres.conf topology.conf; do
    [ ! -r "$etc/$file" ] || whole_file "$etc/$file" 0 | without_password_lines | without_secrets >"$folder/$file"
done
[ ! -r "$etc/topology.yaml" ] || without_secrets <"$etc/topology.yaml" >"$folder/topology.yaml"
if [ ! -r "$etc/topology.conf" ] && [ ! -r "$etc/topology.yaml" ] && grep -q '^TopologyPlugin.*tree' "$work/config"; then
    gather topology.txt "the topology" scontrol show topology
fi
gather nodes.txt "the nodes" scontrol --all show nodes
gather partitions.txt "the partitions" scontrol --all show partitions
gather reservations.txt "the reservations" scontrol show reservations

# known_fields FIELDS COMMAND...: those of the fields that this version of sacctmgr has.
known_fields() {
    fields=$1
    shift
    for field in $fields; do
        ! try "$@" "format=$field" || printf ',%s' "$field"
    done
}

gather_accounts() {
    fields=Name,Priority,GraceTime,Preempt,PreemptMode,Flags,UsageFactor,GrpTRES,GrpTRESMins,GrpTRESRunMins,GrpJobs
    fields=$fields,GrpSubmit,GrpWall,MaxTRES,MaxTRESPerNode,MaxTRESMins,MaxWall,MaxTRESPU,MaxJobsPU,MaxSubmitPU
    fields=$fields,MaxTRESPA,MaxJobsPA,MaxSubmitPA,MinTRES
    newer='GrpJobsAccrue MaxJobsAccruePU MaxJobsAccruePA MinPrioThreshold LimitFactor PreemptExemptTime'
    # Older versions take a long name that they do not know for a shorter one that they do.
    ! sacctmgr --help 2>&1 | grep -qi MaxTRESRunMinsPerUser || newer="$newer MaxTRESRunMinsPerUser MaxTRESRunMinsPerAccount"
    gather qos.txt "the QOS" sacctmgr --parsable2 show qos "format=$fields$(known_fields "$newer" sacctmgr show qos)"

    fields=Cluster,Account,User,Partition,ParentName,Share,QOS,DefaultQOS,GrpJobs,GrpTRES,GrpSubmit,GrpWall,GrpTRESMins
    fields=$fields,GrpTRESRunMins,MaxJobs,MaxTRES,MaxTRESPerNode,MaxSubmit,MaxWall,MaxTRESMins
    fields=$fields$(known_fields 'Priority GrpJobsAccrue MaxJobsAccrue' sacctmgr show assoc account=root)
    gather associations.txt "the associations" sacctmgr --parsable2 show assoc "cluster=$cluster" "format=$fields"
}

note_private_data() {
    level=$(sacctmgr --noheader --parsable2 show user "$(id -un)" format=AdminLevel 2>/dev/null)
    case $(id -u):$level in 0:* | *:Operator* | *:Admin*) return ;; esac
    hidden=$({
        setting PrivateData <"$work/config"
        sacctmgr show config 2>/dev/null | setting PrivateData
    } | tr , '\n' | grep -Ex 'accounts|events|jobs|nodes|partitions|reservations|users' | sort -u | paste -sd , -)
    [ -z "$hidden" ] ||
        gap "what PrivateData=$hidden hides from this user, such as the jobs of others. Ask an operator to run this."
}

# first_of MONTH: the date on which it begins, counting months from the year 0.
first_of() {
    printf '%04d-%02d-01' $(($1 / 12)) $(($1 % 12 + 1))
}

# jobs_between FROM UNTIL
jobs_between() {
    try env SLURM_TIME_FORMAT=%s sacct --allusers --allocations --duplicates --parsable2 --noconvert \
        --starttime "$1" --endtime "$2" --format "$columns"
}

# jobs_by_day FIRST NEXT: for a site whose MaxQueryTimeRange is less than a month.
jobs_by_day() {
    from=$1
    while [ "$from" != "$2" ] && [ "$from" != "$tomorrow" ]; do
        to=$(TZ=UTC date -d "$from 1 day" +%F) || return
        if jobs_between "$from" "$to"; then keep "jobs-$from.txt"; else gap "the jobs of $from ($(last_error))."; fi
        from=$to
    done
}

gather_jobs() {
    columns=JobID,JobIDRaw,User,Account,Partition,QOS,State,Submit,Eligible,Start,End,ElapsedRaw,Timelimit,NNodes,NCPUS
    columns=$columns,ReqTRES,AllocTRES,NodeList,Reservation
    # The free text comes last, where a bar in it cannot shift other columns.
    for column in Exclusive SubmitLine; do
        ! sacct --helpformat | grep -qw "$column" || columns=$columns,$column
    done
    tomorrow=$(date -d tomorrow +%F)
    month=$first_month
    while [ "$month" -le "$this_month" ]; do
        start=$(first_of "$month") end=$(first_of $((month + 1)))
        echo "Jobs of ${start%-01}" >&2
        if jobs_between "$start" "$([ "$month" -lt "$this_month" ] && echo "$end" || echo now)"; then
            keep "jobs-${start%-01}.txt"
        elif grep -qi 'too wide\|too large' "$work/errors"; then
            jobs_by_day "$start" "$end"
        else
            gap "the jobs of ${start%-01} ($(last_error))."
        fi
        month=$((month + 1))
    done
}

this_month=$(($(date +%Y) * 12 + $(date +%m | sed 's/^0//') - 1))
first_month=$((this_month - months))
if grep -q '^AccountingStorageType.*slurmdbd' "$work/config"; then
    note_private_data
    gather_accounts
    gather events.txt "the node events" env SLURM_TIME_FORMAT=%s sacctmgr --parsable2 show event "cluster=$cluster" \
        event=node "start=$(first_of "$first_month")" format=NodeName,TimeStart,TimeEnd,State,Reason
    gather_jobs
else
    gap "the jobs, QOS, associations and node events, as the site has no accounting database."
fi

{
    echo "Gathered for Corehour"
    echo "Date: $(date +%FT%T%z)"
    echo "Cluster: $cluster"
    echo "Slurm version: $(setting SLURM_VERSION <"$work/config")"
    echo "Time zone: $zone"
    cat "$work/gaps"
} >"$folder/about.txt"

[ -n "$archive" ] || archive=corehour-$cluster-$(date +%F).tar.gz
tar -czf "$work/site.tar.gz" -C "$work" site || stop "The temporary folder is full. Set TMPDIR to another."
mv "$work/site.tar.gz" "$archive" || stop "$archive cannot be written."
echo "Drop this file on Corehour's window, or give it to corehour-cli import:" >&2
echo "$archive"
