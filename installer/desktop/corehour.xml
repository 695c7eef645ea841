<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-corehour">
    <comment>Corehour project</comment>
    <comment xml:lang="de">Corehour-Projekt</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="corehour"/>
    <glob pattern="*.corehour"/>
    <!-- An SQLite file with Corehour's application_id. The priority is above that of SQLite's own rule. -->
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="CoHr"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
