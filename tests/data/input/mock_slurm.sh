#!/bin/sh
# Stands in for Slurm's commands at a site that hides jobs, and whose database fails for all months but this one.
case "${0##*/} $*" in
'scontrol show config') printf '%s\n' 'Configuration data as of 2026-01-05T08:00:00' 'ClusterName = lab' \
    'AccountingStorageType = accounting_storage/slurmdbd' 'PrivateData = jobs,cloud' "SLURM_CONF = ${0%/*}/slurm.conf" \
    'JobCompLoc = https://elastic:hunter2@search.example/slurm' 'JobCompPass = hunter2 too' ;;
'sacctmgr --parsable2 show event'*) printf 'NodeName|TimeStart|TimeEnd|State|Reason\nn1|100|200|DOWN|disk\n' ;;
'sacct --helpformat') echo 'Account Exclusive SubmitLine' ;;
sacct*--endtime\ now*Exclusive,SubmitLine)
    echo 'JobID|Submit|Elapsed|NCPUS|ReqTRES|SubmitLine'
    echo '1|1767600000|01:00:00|2|cpu=2,license/token=4|sbatch --export=DB_PASSWORD=hunter2,A=1 run.sh --token hunter2' ;;
sacct\ *) echo 'sacct: error: Connection refused' >&2 ;;
'id '*) echo 1000 ;;
esac
