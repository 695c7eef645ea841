<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The id must begin with a domain. The project has none, so this one is reserved. -->
  <id>org.example.corehour</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>Corehour</name>
  <summary>Decide what to buy for a computing cluster</summary>
  <summary xml:lang="de">Beschaffungen für einen Rechencluster planen</summary>
  <description>
    <p>
      Corehour helps the administrator of an HPC cluster decide what to buy. Describe a cluster or import yours from
      Slurm, replay its job history on each option, and search for the best mix of nodes.
    </p>
    <p xml:lang="de">
      Corehour hilft bei der Entscheidung, was für einen HPC-Cluster beschafft werden soll. Beschreiben Sie einen
      Cluster oder importieren Sie Ihren aus Slurm, spielen Sie seine Jobs auf jeder Option nach und suchen Sie die
      beste Mischung von Knoten.
    </p>
    <p>It compares waits, whole-life cost, power and rack space, and writes a report for the committee as a PDF.</p>
    <p xml:lang="de">
      Es vergleicht Wartezeiten, Gesamtkosten, Strombedarf und Stellfläche und schreibt einen Bericht für das Gremium
      als PDF.
    </p>
  </description>
  <launchable type="desktop-id">corehour.desktop</launchable>
  <provides>
    <binary>corehour</binary>
    <binary>corehour-cli</binary>
    <mediatype>application/x-corehour</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-31"/>
  </releases>
</component>
