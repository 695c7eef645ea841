<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>These jobs have no recorded starts to hold a replay against. Import a history that has them.</source>
        <translation>Diese Jobs haben keine aufgezeichneten Startzeiten, an denen sich eine Simulation messen ließe. Importieren Sie eine Historie, die sie enthält.</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Recorded wait</source>
        <translation>Wartezeit, aufgezeichnet</translation>
    </message>
    <message>
        <source>Replayed wait</source>
        <translation>Wartezeit, simuliert</translation>
    </message>
    <message>
        <source>Recorded use</source>
        <translation>Auslastung, aufgezeichnet</translation>
    </message>
    <message>
        <source>Replayed use</source>
        <translation>Auslastung, simuliert</translation>
    </message>
    <message>
        <source>No job waited in the record; the replay&apos;s mean wait is {}.</source>
        <translation>Laut Aufzeichnung hat kein Job gewartet; in der Simulation beträgt die mittlere Wartezeit {}.</translation>
    </message>
    <message>
        <source>The replay&apos;s mean wait of {} is {} below the recorded {}.</source>
        <translation>Die simulierte mittlere Wartezeit ({}) liegt {} unter der aufgezeichneten ({}).</translation>
    </message>
    <message>
        <source>The replay&apos;s mean wait of {} is {} above the recorded {}.</source>
        <translation>Die simulierte mittlere Wartezeit ({}) liegt {} über der aufgezeichneten ({}).</translation>
    </message>
    <message>
        <source>Day by day, the error is {} of the recorded wait.</source>
        <translation>Tag für Tag verglichen beträgt der Fehler {} der aufgezeichneten Wartezeit.</translation>
    </message>
    <message>
        <source>Week by week, the error is {} of the recorded wait.</source>
        <translation>Woche für Woche verglichen beträgt der Fehler {} der aufgezeichneten Wartezeit.</translation>
    </message>
    <message>
        <source>The replay never starts {} of the jobs that really ran, so the cluster or its policy is not as it was.</source>
        <translation>Die Simulation startet {} der tatsächlich gelaufenen Jobs nie; der Cluster oder seine Regeln sind also nicht wie damals.</translation>
    </message>
    <message numerus="yes">
        <source>This covers {} job from {} to {}.</source>
        <translation>
            <numerusform>Erfasst ist {} Job vom {} bis zum {}.</numerusform>
            <numerusform>Erfasst sind {} Jobs vom {} bis zum {}.</numerusform>
        </translation>
        <extra-po-msgid_plural>This covers {} jobs from {} to {}.</extra-po-msgid_plural>
    </message>
    <message>
        <source>Recorded</source>
        <translation>Aufgezeichnet</translation>
    </message>
    <message>
        <source>Replayed</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>Mean wait</source>
        <translation>Mittlere Wartezeit</translation>
    </message>
    <message>
        <source>Median wait</source>
        <translation>Median der Wartezeit</translation>
    </message>
    <message>
        <source>95th percentile</source>
        <translation>95. Perzentil</translation>
    </message>
    <message>
        <source>Cores in use</source>
        <translation>Belegte Kerne</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partition</translation>
    </message>
    <message>
        <source>none given</source>
        <translation>ohne Angabe</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Node type</source>
        <translation>Knotentyp</translation>
    </message>
    <message>
        <source>Price and fee</source>
        <translation>Preis mit Gebühr</translation>
    </message>
    <message>
        <source>As of</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Work that fits</source>
        <translation>Passende Arbeit</translation>
    </message>
    <message>
        <source>Benchmarked</source>
        <translation>Mit Benchmark</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Kapazität</translation>
    </message>
    <message>
        <source>For {}</source>
        <translation>Für {}</translation>
    </message>
    <message>
        <source>Of the best</source>
        <translation>Anteil am Bestwert</translation>
    </message>
    <message>
        <source>Work without GPUs, in cores</source>
        <translation>Arbeit ohne GPUs, in Kernen</translation>
    </message>
    <message>
        <source>Work with GPUs, in GPUs</source>
        <translation>Arbeit mit GPUs, in GPUs</translation>
    </message>
    <message>
        <source>undated</source>
        <translation>ohne Datum</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Durchsatz</translation>
    </message>
    <message>
        <source>Jobs that cannot run</source>
        <translation>Nicht lauffähige Jobs</translation>
    </message>
    <message>
        <source>Jobs finished a day</source>
        <translation>Beendete Jobs pro Tag</translation>
    </message>
    <message>
        <source>Core-hours a day</source>
        <translation>Kernstunden pro Tag</translation>
    </message>
    <message>
        <source>GPU-hours a day</source>
        <translation>GPU-Stunden pro Tag</translation>
    </message>
    <message>
        <source>Core-hours killed a day</source>
        <translation>Verlorene Kernstunden pro Tag</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} von {}</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Wartezeit</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Change in the mean</source>
        <translation>Änderung des Mittelwerts</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Weighted by core-hours</source>
        <translation>Nach Kernstunden gewichtet</translation>
    </message>
    <message>
        <source>Mean with time held</source>
        <translation>Mittelwert mit Haltezeit</translation>
    </message>
    <message>
        <source>Why a job did not finish</source>
        <translation>Warum ein Job nicht fertig wurde</translation>
    </message>
    <message>
        <source>{} ({} core-h)</source>
        <translation>{} ({} Kern-h)</translation>
    </message>
    <message>
        <source>Cores / memory / GPUs in use</source>
        <translation>Belegung: Kerne / RAM / GPUs</translation>
    </message>
    <message>
        <source>{} / {} / {}</source>
        <translation>{} / {} / {}</translation>
    </message>
    <message>
        <source>{}: {}</source>
        <translation>{}: {}</translation>
    </message>
    <message>
        <source>{}: {} ({})</source>
        <translation>{}: {} ({})</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Kerne</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>RAM</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>CPU peak</source>
        <translation>CPU-Peak</translation>
    </message>
    <message>
        <source>GPU peak</source>
        <translation>GPU-Peak</translation>
    </message>
    <message>
        <source>Measured HPL</source>
        <translation>HPL, gemessen</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Peak power</source>
        <translation>Max. Strombedarf</translation>
    </message>
    <message>
        <source>All hardware</source>
        <translation>Gesamte Hardware</translation>
    </message>
    <message>
        <source>To buy</source>
        <translation>Zu beschaffen</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Leerlauf</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>Volllast</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>Partitionen</translation>
    </message>
    <message>
        <source>Longest job</source>
        <translation>Längster Job</translation>
    </message>
    <message>
        <source>Most nodes per job</source>
        <translation>Max. Knoten je Job</translation>
    </message>
    <message>
        <source>{} (default)</source>
        <translation>{} (Standard)</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>Grundlage</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Source or reason</source>
        <translation>Quelle oder Begründung</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>{} s</source>
        <translation>{} s</translation>
    </message>
    <message>
        <source>{} min</source>
        <translation>{} min</translation>
    </message>
    <message>
        <source>{} h</source>
        <translation>{} h</translation>
    </message>
    <message>
        <source>{} days</source>
        <translation>{} Tage</translation>
    </message>
    <message>
        <source>{}%</source>
        <translation>{}&#xa0;%</translation>
    </message>
    <message>
        <source>{} leaf, {} spine, {} core</source>
        <translation>{} Leaf, {} Spine, {} Core</translation>
    </message>
    <message>
        <source>{} leaf, {} spine</source>
        <translation>{} Leaf, {} Spine</translation>
    </message>
    <message>
        <source>{} in {} groups</source>
        <translation>{} in {} Gruppen</translation>
    </message>
    <message>
        <source>{} islands</source>
        <translation>{} Inseln</translation>
    </message>
    <message>
        <source>{} Gb/s an island</source>
        <translation>{} Gbit/s je Insel</translation>
    </message>
    <message>
        <source>{} Gb/s</source>
        <translation>{} Gbit/s</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>{} Gb/s, {} µs</source>
        <translation>{} Gbit/s, {} µs</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Switches</translation>
    </message>
    <message>
        <source>Adapters</source>
        <translation>Adapter</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>Spare ports</source>
        <translation>Freie Ports</translation>
    </message>
    <message>
        <source>Bisection</source>
        <translation>Bisektion</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Rack space</source>
        <translation>Platzbedarf</translation>
    </message>
    <message>
        <source>{} U</source>
        <translation>{} HE</translation>
    </message>
    <message>
        <source>Price, if all were bought</source>
        <translation>Preis bei Neukauf</translation>
    </message>
    <message>
        <source>Interconnect</source>
        <translation>Interconnect</translation>
    </message>
    <message>
        <source>cannot be built</source>
        <translation>nicht realisierbar</translation>
    </message>
    <message>
        <source>{} ({})</source>
        <translation>{} ({})</translation>
    </message>
    <message>
        <source>{} and {}</source>
        <translation>{} und {}</translation>
    </message>
    <message>
        <source>Node speed</source>
        <translation>Knotengeschwindigkeit</translation>
    </message>
    <message>
        <source>node speed</source>
        <translation>Knotengeschwindigkeit</translation>
    </message>
    <message>
        <source>the interconnect</source>
        <translation>Interconnect</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>storage</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Run time against the record</source>
        <translation>Laufzeit gegenüber der Aufzeichnung</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Insgesamt</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Verändert</translation>
    </message>
    <message>
        <source>Past a maximum</source>
        <translation>Über einem Maximum</translation>
    </message>
    <message>
        <source>Other jobs</source>
        <translation>Sonstige Jobs</translation>
    </message>
    <message>
        <source>All jobs</source>
        <translation>Alle Jobs</translation>
    </message>
    <message numerus="yes">
        <source>Because of {1}, {0} of the jobs runs {2} longer than recorded, so all the work takes {3} more core-hours.</source>
        <translation>
            <numerusform>{0} Job läuft {2} länger als aufgezeichnet, sodass die gesamte Arbeit {3} mehr Kernstunden braucht. Ursache: {1}.</numerusform>
            <numerusform>{0} Jobs laufen {2} länger als aufgezeichnet, sodass die gesamte Arbeit {3} mehr Kernstunden braucht. Ursache: {1}.</numerusform>
        </translation>
        <extra-po-msgid_plural>Because of {1}, {0} of the jobs run {2} longer than recorded, so all the work takes {3} more core-hours.</extra-po-msgid_plural>
    </message>
    <message numerus="yes">
        <source>Because of {1}, {0} of the jobs takes {2} less time than recorded, so all the work takes {3} fewer core-hours.</source>
        <translation>
            <numerusform>{0} Job läuft {2} kürzer als aufgezeichnet, sodass die gesamte Arbeit {3} weniger Kernstunden braucht. Ursache: {1}.</numerusform>
            <numerusform>{0} Jobs laufen {2} kürzer als aufgezeichnet, sodass die gesamte Arbeit {3} weniger Kernstunden braucht. Ursache: {1}.</numerusform>
        </translation>
        <extra-po-msgid_plural>Because of {1}, {0} of the jobs take {2} less time than recorded, so all the work takes {3} fewer core-hours.</extra-po-msgid_plural>
    </message>
    <message>
        <source>The maximum run time would have to be raised for {} of them.</source>
        <translation>Für {} davon müsste die maximale Laufzeit erhöht werden.</translation>
    </message>
    <message>
        <source>It cannot run {} of the jobs, against {} in the baseline, and its waits leave them out.</source>
        <translation>Die Zahl der nicht lauffähigen Jobs beträgt {} gegenüber {} in der Ausgangslage; in den Wartezeiten fehlen sie.</translation>
    </message>
    <message>
        <source>The jobs that cannot run fall from {} to {}.</source>
        <translation>Die Zahl der nicht lauffähigen Jobs sinkt von {} auf {}.</translation>
    </message>
    <message>
        <source>It cannot run {} of the {} jobs.</source>
        <translation>Nicht lauffähig: {} von {} Jobs.</translation>
    </message>
    <message>
        <source>{} of the cores are in use.</source>
        <translation>Die Kerne sind zu {} ausgelastet.</translation>
    </message>
    <message>
        <source>{} of the cores are in use. Jobs wait {} on average, and 19 in 20 start within {}.</source>
        <translation>Die Kerne sind zu {} ausgelastet. Jobs warten im Mittel {}, und 19 von 20 warten höchstens {}.</translation>
    </message>
    <message>
        <source>The mean wait does not change.</source>
        <translation>Die mittlere Wartezeit ändert sich nicht.</translation>
    </message>
    <message>
        <source>The mean wait goes from {} to {}.</source>
        <translation>Die mittlere Wartezeit beträgt {1} statt {0}.</translation>
    </message>
    <message>
        <source>The mean wait goes from {} to {}; the workload is too short to say how sure that is.</source>
        <translation>Die mittlere Wartezeit beträgt {1} statt {0}; der Workload ist zu kurz, um zu sagen, wie sicher das ist.</translation>
    </message>
    <message>
        <source>The mean wait falls from {} to {}: by {}.</source>
        <translation>Die mittlere Wartezeit sinkt um {2}: Sie beträgt {1} statt {0}.</translation>
    </message>
    <message>
        <source>The mean wait rises from {} to {}: by {}.</source>
        <translation>Die mittlere Wartezeit steigt um {2}: Sie beträgt {1} statt {0}.</translation>
    </message>
    <message>
        <source>The mean wait goes from {} to {}. It moves that way throughout the replay, but by an amount that varies widely: {}.</source>
        <translation>Die mittlere Wartezeit beträgt {1} statt {0}. Die Richtung ist in der ganzen Simulation dieselbe, das Ausmaß schwankt aber stark: {2}.</translation>
    </message>
    <message>
        <source>The mean wait goes from {} to {}, but the change of {} varies too much from week to week to be sure of.</source>
        <translation>Die mittlere Wartezeit beträgt {1} statt {0}, doch die Änderung ({2}) schwankt von Woche zu Woche zu stark, um gesichert zu sein.</translation>
    </message>
    <message>
        <source>Its cost is unknown until the missing prices and power figures are entered.</source>
        <translation>Die Kosten sind unbekannt, bis die fehlenden Preise und Leistungswerte eingegeben sind.</translation>
    </message>
    <message>
        <source>It buys nothing; running it for the {}-year horizon comes to about {}.</source>
        <translation>Es wird nichts beschafft; der Betrieb kostet im {}-jährigen Planungszeitraum etwa {}.</translation>
    </message>
    <message>
        <source>It buys {} more than the baseline, and costs about {} with its running costs for the {}-year horizon.</source>
        <translation>Beschafft wird für {0} mehr als in der Ausgangslage; mit dem Betrieb ergeben sich im {2}-jährigen Planungszeitraum etwa {1}.</translation>
    </message>
    <message>
        <source>It costs {} to buy, and about {} with its running costs for the {}-year horizon.</source>
        <translation>Die Beschaffung kostet {0}; mit dem Betrieb ergeben sich im {2}-jährigen Planungszeitraum etwa {1}.</translation>
    </message>
    <message>
        <source>± is a 95% interval for the change, from how it varies between weeks of this one replay.</source>
        <translation>± ist ein 95-%-Konfidenzintervall der Änderung, geschätzt aus ihrer Streuung zwischen den Wochen dieser einen Simulation.</translation>
    </message>
    <message>
        <source>Mean wait and its change, by job class</source>
        <translation>Mittlere Wartezeit und Änderung nach Jobklasse</translation>
    </message>
    <message>
        <source>Mean wait and its change, by account</source>
        <translation>Mittlere Wartezeit und Änderung nach Account</translation>
    </message>
    <message>
        <source>Median / 95th percentile / weighted wait</source>
        <translation>Wartezeit: Median / 95. Perzentil / gewichtet</translation>
    </message>
    <message>
        <source>“{}” ({})</source>
        <translation>„{}“ ({})</translation>
    </message>
    <message>
        <source>These job classes wait longer: {}.</source>
        <translation>Diese Jobklassen warten länger: {}.</translation>
    </message>
    <message>
        <source>The stored result of “{}” does not belong to its design.</source>
        <translation>Das gespeicherte Ergebnis von „{}“ gehört nicht zu diesem Entwurf.</translation>
    </message>
    <message>
        <source>entered</source>
        <translation>eingegeben</translation>
    </message>
    <message>
        <source>Price trend since {}</source>
        <translation>Preisentwicklung seit {}</translation>
    </message>
    <message>
        <source>Installation at {}%</source>
        <translation>Installation, {}&#xa0;%</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Price is</source>
        <translation>Preisangabe</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>Unit price</source>
        <translation>Einzelpreis</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Bought on {}</source>
        <translation>Beschafft am {}</translation>
    </message>
    <message>
        <source>On own hardware</source>
        <translation>Auf eigener Hardware</translation>
    </message>
    <message>
        <source>In the cloud</source>
        <translation>In der Cloud</translation>
    </message>
    <message>
        <source>Use above which owning wins</source>
        <translation>Auslastung, ab der sich eigene Hardware lohnt</translation>
    </message>
    <message>
        <source>The new nodes alone</source>
        <translation>Nur die neuen Knoten</translation>
    </message>
    <message numerus="yes">
        <source>Cash over {} year</source>
        <translation>
            <numerusform>Auszahlungen über {} Jahr</numerusform>
            <numerusform>Auszahlungen über {} Jahre</numerusform>
        </translation>
        <extra-po-msgid_plural>Cash over {} years</extra-po-msgid_plural>
    </message>
    <message>
        <source>More than {}</source>
        <translation>Mehr als bei „{}“</translation>
    </message>
    <message>
        <source>Present value at {}%</source>
        <translation>Barwert bei {}&#xa0;%</translation>
    </message>
    <message>
        <source>Value left at the end</source>
        <translation>Restwert am Ende</translation>
    </message>
    <message>
        <source>Income</source>
        <translation>Einnahmen</translation>
    </message>
    <message>
        <source>Cash by year</source>
        <translation>Auszahlungen nach Jahr</translation>
    </message>
    <message>
        <source>Per unit</source>
        <translation>Je Einheit</translation>
    </message>
    <message numerus="yes">
        <source>Mean use over {} year</source>
        <translation>
            <numerusform>Mittlere Auslastung über {} Jahr</numerusform>
            <numerusform>Mittlere Auslastung über {} Jahre</numerusform>
        </translation>
        <extra-po-msgid_plural>Mean use over {} years</extra-po-msgid_plural>
    </message>
    <message>
        <source>Cost of what is delivered</source>
        <translation>Kosten der erbrachten Leistung</translation>
    </message>
    <message>
        <source>Break-even rate in {}</source>
        <translation>Kostendeckender Satz {}</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Purchase</source>
        <translation>Beschaffung</translation>
    </message>
    <message>
        <source>{}-year cost, rounded</source>
        <translation>{}-Jahres-Kosten, gerundet</translation>
    </message>
    <message>
        <source>Present value, rounded</source>
        <translation>Barwert, gerundet</translation>
    </message>
    <message>
        <source>Per GPU-hour delivered</source>
        <translation>Je erbrachte GPU-Stunde</translation>
    </message>
    <message>
        <source>Per core-hour delivered</source>
        <translation>Je erbrachte Kernstunde</translation>
    </message>
    <message>
        <source>General funds</source>
        <translation>Allgemeine Mittel</translation>
    </message>
    <message>
        <source>Node owners</source>
        <translation>Eigentümer von Knoten</translation>
    </message>
    <message>
        <source>{}, installation</source>
        <translation>{}, Installation</translation>
    </message>
    <message>
        <source>Installation, % of the price</source>
        <translation>Installation, % des Preises</translation>
    </message>
    <message>
        <source>Nodes without GPUs</source>
        <translation>Knoten ohne GPUs</translation>
    </message>
    <message>
        <source>Nodes with GPUs</source>
        <translation>Knoten mit GPUs</translation>
    </message>
    <message>
        <source>Switches and service nodes</source>
        <translation>Switches und Serviceknoten</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>Racks</translation>
    </message>
    <message>
        <source>Space, per rack a year</source>
        <translation>Stellfläche, je Rack und Jahr</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>Personal</translation>
    </message>
    <message>
        <source>Staff on storage</source>
        <translation>Personal für Speicher</translation>
    </message>
    <message>
        <source>years</source>
        <translation>Jahre</translation>
    </message>
    <message>
        <source>Support, % of the price a year</source>
        <translation>Wartung, % des Preises pro Jahr</translation>
    </message>
    <message>
        <source>Electricity, per kWh</source>
        <translation>Strom, je kWh</translation>
    </message>
    <message>
        <source>FTE</source>
        <translation>VZÄ</translation>
    </message>
    <message>
        <source>Salary</source>
        <translation>Gehalt</translation>
    </message>
    <message>
        <source>Benefits, %</source>
        <translation>Lohnnebenkosten, %</translation>
    </message>
    <message>
        <source>Installation and fees</source>
        <translation>Installation und Gebühren</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Wartung</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Floor space</source>
        <translation>Stellfläche</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lizenzen</translation>
    </message>
    <message>
        <source>Other costs</source>
        <translation>Sonstige Kosten</translation>
    </message>
    <message>
        <source>the figure for “{}”</source>
        <translation>der Wert für „{}“</translation>
    </message>
    <message>
        <source>the power of “{}”</source>
        <translation>die Leistungsaufnahme von „{}“</translation>
    </message>
    <message>
        <source>a countable amount for “{}”</source>
        <translation>ein berechenbarer Betrag für „{}“</translation>
    </message>
    <message>
        <source>The cost is unknown without {}.</source>
        <translation>Die Kosten sind unbekannt. Fehlende Angaben: {}.</translation>
    </message>
    <message>
        <source>The cost comes to more than can be counted.</source>
        <translation>Die Kosten übersteigen den berechenbaren Bereich.</translation>
    </message>
    <message>
        <source>Owned nodes are still being written off, so rates need {}.</source>
        <translation>Vorhandene Knoten werden noch abgeschrieben. Für die Kostensätze fehlt daher: {}.</translation>
    </message>
    <message>
        <source>“{}” would pay {} more than the {} that it has.</source>
        <translation>„{}“ müsste {} mehr zahlen als die verfügbaren {}.</translation>
    </message>
    <message>
        <source>installation</source>
        <translation>Installation</translation>
    </message>
    <message>
        <source>support after warranty</source>
        <translation>Wartung nach der Garantie</translation>
    </message>
    <message>
        <source>energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>space</source>
        <translation>Stellfläche</translation>
    </message>
    <message>
        <source>staff</source>
        <translation>Personal</translation>
    </message>
    <message>
        <source>licences</source>
        <translation>Lizenzen</translation>
    </message>
    <message>
        <source>inflation</source>
        <translation>Inflation</translation>
    </message>
    <message>
        <source>Left out, as no figure is entered: {}.</source>
        <translation>Nicht berücksichtigt, da kein Wert eingegeben ist: {}.</translation>
    </message>
    <message>
        <source>Space may cost more: storage whose density is not entered takes no part of a rack.</source>
        <translation>Die Stellfläche kann mehr kosten: Speicher ohne eingegebene Dichte belegt keinen Platz im Rack.</translation>
    </message>
    <message>
        <source>No replay has measured the use, so {}% of the cores and GPUs are taken to be busy.</source>
        <translation>Keine Simulation hat die Auslastung gemessen; daher gelten {}&#xa0;% der Kerne und GPUs als belegt.</translation>
    </message>
    <message>
        <source>Use is the replay&apos;s, and grows by {}% a year.</source>
        <translation>Die Auslastung stammt aus der Simulation und wächst um {}&#xa0;% pro Jahr.</translation>
    </message>
    <message>
        <source>Nodes of a kind that the replay did not have are taken to be {}% busy.</source>
        <translation>Für Knoten einer Art, die in der Simulation fehlte, werden {}&#xa0;% Auslastung angenommen.</translation>
    </message>
    <message>
        <source>In {}, demand first exceeds what some nodes can hold. Work that finds no room is not counted.</source>
        <translation>Im Jahr {} übersteigt der Bedarf erstmals, was manche Knoten fassen. Arbeit, die keinen Platz findet, zählt nicht.</translation>
    </message>
    <message>
        <source>Enter cloud prices to see what the same work would cost there.</source>
        <translation>Geben Sie Cloud-Preise ein, um zu sehen, was dieselbe Arbeit dort kosten würde.</translation>
    </message>
    <message>
        <source>Storage has no cloud price, so the comparison leaves it out on both sides.</source>
        <translation>Für Speicher fehlt ein Cloud-Preis; der Vergleich lässt ihn daher auf beiden Seiten weg.</translation>
    </message>
    <message>
        <source>Income from budgets is left out until the jobs have been simulated.</source>
        <translation>Einnahmen aus Kontingenten bleiben unberücksichtigt, bis die Jobs simuliert sind.</translation>
    </message>
    <message numerus="yes">
        <source>Costs per unit, rates and the cloud comparison count purchases by their depreciation over {} year, and a node with GPUs is charged wholly to GPU-hours.</source>
        <translation>
            <numerusform>Kosten je Einheit, Kostensätze und Cloud-Vergleich setzen Beschaffungen mit ihrer Abschreibung über {} Jahr an; ein Knoten mit GPUs wird ganz den GPU-Stunden zugerechnet.</numerusform>
            <numerusform>Kosten je Einheit, Kostensätze und Cloud-Vergleich setzen Beschaffungen mit ihrer Abschreibung über {} Jahre an; ein Knoten mit GPUs wird ganz den GPU-Stunden zugerechnet.</numerusform>
        </translation>
        <extra-po-msgid_plural>Costs per unit, rates and the cloud comparison count purchases by their depreciation over {} years, and a node with GPUs is charged wholly to GPU-hours.</extra-po-msgid_plural>
    </message>
    <message>
        <source>Rate for {} alone</source>
        <translation>Satz nur für {}</translation>
    </message>
    <message>
        <source>Warranty ends</source>
        <translation>Garantie endet</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>Außerbetriebnahme</translation>
    </message>
    <message>
        <source>Bought</source>
        <translation>Beschafft</translation>
    </message>
    <message>
        <source>Arrive, already paid</source>
        <translation>Zugang, bereits bezahlt</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>Auszahlungen</translation>
    </message>
    <message>
        <source>Paid from</source>
        <translation>Bezahlt aus</translation>
    </message>
    <message>
        <source>{}: capital</source>
        <translation>{}: Investition</translation>
    </message>
    <message>
        <source>{}: running</source>
        <translation>{}: Betrieb</translation>
    </message>
    <message>
        <source>Value of the purchases</source>
        <translation>Buchwert der Beschaffungen</translation>
    </message>
    <message>
        <source>At the year&apos;s start</source>
        <translation>Zu Jahresbeginn</translation>
    </message>
    <message>
        <source>Depreciation</source>
        <translation>Abschreibung</translation>
    </message>
    <message>
        <source>At the year&apos;s end</source>
        <translation>Am Jahresende</translation>
    </message>
    <message>
        <source>Break-even rates</source>
        <translation>Kostendeckende Sätze</translation>
    </message>
    <message>
        <source>Cost to recover</source>
        <translation>Zu deckende Kosten</translation>
    </message>
    <message>
        <source>Cash paid less income</source>
        <translation>Auszahlungen abzüglich Einnahmen</translation>
    </message>
    <message numerus="yes">
        <source>The same work, {} year</source>
        <translation>
            <numerusform>Dieselbe Arbeit, {} Jahr</numerusform>
            <numerusform>Dieselbe Arbeit, {} Jahre</numerusform>
        </translation>
        <extra-po-msgid_plural>The same work, {} years</extra-po-msgid_plural>
    </message>
    <message>
        <source>In use</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>Owning wins above</source>
        <translation>Kauf lohnt ab</translation>
    </message>
    <message>
        <source>One new node, always busy for a year</source>
        <translation>Ein neuer Knoten, ein Jahr voll belegt</translation>
    </message>
    <message>
        <source>On 1 January</source>
        <translation>Am 1. Januar</translation>
    </message>
    <message>
        <source>In service</source>
        <translation>In Betrieb</translation>
    </message>
    <message>
        <source>Under warranty</source>
        <translation>Mit Garantie</translation>
    </message>
    <message>
        <source>If nothing is bought</source>
        <translation>Ohne Beschaffung</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Node group</source>
        <translation>Knotengruppe</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Funding</source>
        <translation>Finanzierung</translation>
    </message>
    <message>
        <source>Charge rates</source>
        <translation>Kostensätze</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Cloud</translation>
    </message>
    <message>
        <source>New nodes against the cloud</source>
        <translation>Neue Knoten und Cloud</translation>
    </message>
    <message>
        <source>Capacity by year</source>
        <translation>Kapazität nach Jahr</translation>
    </message>
    <message>
        <source>Warranties and retirements</source>
        <translation>Garantie und Außerbetriebnahme</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>Per TB-year</source>
        <translation>Je TB und Jahr</translation>
    </message>
    <message>
        <source>Per GPU-hour</source>
        <translation>Je GPU-Stunde</translation>
    </message>
    <message>
        <source>Per core-hour</source>
        <translation>Je Kernstunde</translation>
    </message>
    <message>
        <source>Rate per TB-year</source>
        <translation>Satz je TB und Jahr</translation>
    </message>
    <message>
        <source>Rate per GPU-hour</source>
        <translation>Satz je GPU-Stunde</translation>
    </message>
    <message>
        <source>Rate per core-hour</source>
        <translation>Satz je Kernstunde</translation>
    </message>
    <message>
        <source>TB held</source>
        <translation>Belegte TB</translation>
    </message>
    <message>
        <source>GPU-hours delivered</source>
        <translation>Erbrachte GPU-Stunden</translation>
    </message>
    <message>
        <source>Core-hours delivered</source>
        <translation>Erbrachte Kernstunden</translation>
    </message>
    <message>
        <source>Owners&apos; fees</source>
        <translation>Gebühren der Eigentümer</translation>
    </message>
    <message>
        <source>Buy-in</source>
        <translation>Beteiligung</translation>
    </message>
    <message>
        <source>{} to {}</source>
        <translation>{} bis {}</translation>
    </message>
    <message>
        <source>Units granted a year</source>
        <translation>Zugeteilte Einheiten pro Jahr</translation>
    </message>
    <message>
        <source>Charged a year</source>
        <translation>Abgerechnet pro Jahr</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Verbraucht</translation>
    </message>
    <message>
        <source>Paid a year</source>
        <translation>Bezahlt pro Jahr</translation>
    </message>
    <message>
        <source>free</source>
        <translation>kostenlos</translation>
    </message>
    <message>
        <source>{}, cores</source>
        <translation>{}, Kerne</translation>
    </message>
    <message>
        <source>{}, GPUs</source>
        <translation>{}, GPUs</translation>
    </message>
    <message>
        <source>The mean wait is {}, {} of it {}.</source>
        <translation>Die Jobs warten im Mittel {}, davon {} {}.</translation>
    </message>
    <message>
        <source>Node type and month</source>
        <translation>Knotentyp und Monat</translation>
    </message>
    <message>
        <source>GPUs in use</source>
        <translation>Belegte GPUs</translation>
    </message>
    <message>
        <source>Work lost to</source>
        <translation>Arbeit verloren durch</translation>
    </message>
    <message>
        <source>Runs killed</source>
        <translation>Abgebrochene Läufe</translation>
    </message>
    <message>
        <source>Core-hours lost</source>
        <translation>Verlorene Kernstunden</translation>
    </message>
    <message>
        <source>Node failures</source>
        <translation>Knotenausfälle</translation>
    </message>
    <message>
        <source>Node-hours down</source>
        <translation>Ausgefallene Knotenstunden</translation>
    </message>
    <message>
        <source>Preemption</source>
        <translation>Verdrängung</translation>
    </message>
    <message>
        <source>Start promised within</source>
        <translation>Zugesagte Startfrist</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Eingehalten</translation>
    </message>
    <message>
        <source>Counting every cause</source>
        <translation>Mit allen Ursachen</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Eigentümer</translation>
    </message>
    <message>
        <source>Hours bought</source>
        <translation>Gekaufte Stunden</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>Erhalten</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Promise kept</source>
        <translation>Zusage eingehalten</translation>
    </message>
    <message>
        <source>Scavenged by others</source>
        <translation>Von anderen mitgenutzt</translation>
    </message>
    <message>
        <source>Lost to preemption</source>
        <translation>Durch Verdrängung verloren</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Holders</source>
        <translation>Inhaber</translation>
    </message>
    <message>
        <source>Budget and holder</source>
        <translation>Kontingent und Inhaber</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>Alle gemeinsam</translation>
    </message>
    <message>
        <source>Dependency</source>
        <translation>Abhängigkeit</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limit</translation>
    </message>
    <message>
        <source>at a limit of its QOS, account or array</source>
        <translation>an einem Limit von QOS, Account oder Array</translation>
    </message>
    <message>
        <source>for funds</source>
        <translation>auf Guthaben</translation>
    </message>
    <message>
        <source>Maintenance</source>
        <translation>Wartung</translation>
    </message>
    <message>
        <source>for nodes that were reserved, down or not in service</source>
        <translation>auf Knoten, die reserviert, ausgefallen oder nicht in Betrieb waren</translation>
    </message>
    <message>
        <source>for room in storage</source>
        <translation>auf Platz im Speicher</translation>
    </message>
    <message>
        <source>for free GPUs</source>
        <translation>auf freie GPUs</translation>
    </message>
    <message>
        <source>for free memory, while cores were idle</source>
        <translation>auf freien Arbeitsspeicher, während Kerne frei waren</translation>
    </message>
    <message>
        <source>for free cores</source>
        <translation>auf freie Kerne</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>for its turn, while there was room for it</source>
        <translation>hinter vorrangigen Jobs, obwohl Platz war</translation>
    </message>
    <message>
        <source>Core-hours</source>
        <translation>Kernstunden</translation>
    </message>
    <message>
        <source>Core-hours killed</source>
        <translation>Verlorene Kernstunden</translation>
    </message>
    <message>
        <source>Cores stranded by memory</source>
        <translation>Brachliegende Kerne wegen RAM</translation>
    </message>
    <message>
        <source>By GPUs</source>
        <translation>Wegen GPUs</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Account</translation>
    </message>
    <message>
        <source>It waited {}.</source>
        <translation>Er wartete {}.</translation>
    </message>
    <message>
        <source>It started at once.</source>
        <translation>Er startete sofort.</translation>
    </message>
    <message>
        <source>It waited {} {}.</source>
        <translation>Er wartete {} {}.</translation>
    </message>
    <message>
        <source>{} {}</source>
        <translation>{} {}</translation>
    </message>
    <message>
        <source>It waited {}: {}.</source>
        <translation>Er wartete {}: {}.</translation>
    </message>
    <message numerus="yes">
        <source>It was preempted once.</source>
        <translation>
            <numerusform>Er wurde einmal verdrängt.</numerusform>
            <numerusform>Er wurde {}-mal verdrängt.</numerusform>
        </translation>
        <extra-po-msgid_plural>It was preempted {} times.</extra-po-msgid_plural>
    </message>
    <message numerus="yes">
        <source>A node failed under it once.</source>
        <translation>
            <numerusform>Einmal fiel einer seiner Knoten aus.</numerusform>
            <numerusform>{}-mal fiel einer seiner Knoten aus.</numerusform>
        </translation>
        <extra-po-msgid_plural>A node failed under it {} times.</extra-po-msgid_plural>
    </message>
    <message>
        <source>It was charged {} units of {}.</source>
        <translation>Abgerechnet wurden {} Einheiten aus „{}“.</translation>
    </message>
    <message>
        <source>Job {}.</source>
        <translation>Job {}.</translation>
    </message>
    <message>
        <source>It was held for {}.</source>
        <translation>Er wurde {} zurückgehalten.</translation>
    </message>
    <message>
        <source>It last started {} after its first start.</source>
        <translation>Sein letzter Start lag {} nach dem ersten.</translation>
    </message>
    <message>
        <source>It ran for {} on {:.300}.</source>
        <translation>Er lief {} auf {:.300}.</translation>
    </message>
    <message>
        <source>In the history it waited {}.</source>
        <translation>In der Historie wartete er {}.</translation>
    </message>
    <message>
        <source>{}: {} of {}</source>
        <translation>{}: {} von {}</translation>
    </message>
    <message>
        <source>On the worst day</source>
        <translation>Am ungünstigsten Tag</translation>
    </message>
    <message>
        <source>The room</source>
        <translation>Der Rechnerraum</translation>
    </message>
    <message>
        <source>Power, energy and carbon</source>
        <translation>Leistung, Energie und CO₂</translation>
    </message>
    <message>
        <source>Mean power</source>
        <translation>Mittlere Leistung</translation>
    </message>
    <message>
        <source>Peak cooling load</source>
        <translation>Höchste Kühllast</translation>
    </message>
    <message>
        <source>tons</source>
        <translation>Kältetonnen</translation>
    </message>
    <message>
        <source>Energy a year, with cooling</source>
        <translation>Energie pro Jahr, mit Kühlung</translation>
    </message>
    <message>
        <source>Carbon a year, from electricity</source>
        <translation>CO₂ pro Jahr, aus Strom</translation>
    </message>
    <message>
        <source>Carbon a year, embodied</source>
        <translation>CO₂ pro Jahr, aus der Herstellung</translation>
    </message>
    <message>
        <source>Whether “{}” fits the room is unknown until the power and size of all its equipment are entered.</source>
        <translation>Ob „{}“ in den Rechnerraum passt, ist unbekannt, bis Leistung und Größe aller Geräte eingegeben sind.</translation>
    </message>
    <message>
        <source>“{}” does not fit the room.</source>
        <translation>„{}“ passt nicht in den Rechnerraum.</translation>
    </message>
    <message>
        <source>{} over</source>
        <translation>{} zu viel</translation>
    </message>
    <message>
        <source>Limit of the room</source>
        <translation>Grenze des Raums</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>Benötigt</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Erlaubt</translation>
    </message>
    <message>
        <source>Spare</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>Worst from</source>
        <translation>Höchstwert ab</translation>
    </message>
    <message>
        <source>In the room on {}</source>
        <translation>Im Rechnerraum am {}</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Other equipment</source>
        <translation>Sonstige Geräte</translation>
    </message>
    <message>
        <source>Each holds, on {}</source>
        <translation>Inhalt je Rack am {}</translation>
    </message>
    <message>
        <source>{} × {}</source>
        <translation>{} × {}</translation>
    </message>
    <message>
        <source>{}–{}</source>
        <translation>{}–{}</translation>
    </message>
    <message>
        <source>no limit set</source>
        <translation>keine Grenze gesetzt</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>passt</translation>
    </message>
    <message>
        <source>FAIL</source>
        <translation>PASST NICHT</translation>
    </message>
    <message>
        <source>{} reaches its file limit on {}.</source>
        <translation>{} erreicht am {} die Höchstzahl an Dateien.</translation>
    </message>
    <message>
        <source>{} fills on {}.</source>
        <translation>{} ist am {} voll.</translation>
    </message>
    <message>
        <source>{} has other purge rules.</source>
        <translation>{} hat andere Bereinigungsregeln.</translation>
    </message>
    <message>
        <source>{} has its purge changed from “{}” to “{}”.</source>
        <translation>Die Bereinigung von {} ändert sich von „{}“ auf „{}“.</translation>
    </message>
    <message>
        <source>{} has {} in place of {}.</source>
        <translation>{} hat {} statt {}.</translation>
    </message>
    <message>
        <source>{} has other settings.</source>
        <translation>{} hat andere Einstellungen.</translation>
    </message>
    <message>
        <source>{} takes other data from the job classes.</source>
        <translation>{} erhält andere Daten von den Jobklassen.</translation>
    </message>
    <message>
        <source>{} is reached by other work and data.</source>
        <translation>{} wird von anderer Arbeit und anderen Daten erreicht.</translation>
    </message>
    <message>
        <source>{} serves more cores, which can carry more of the growing demand.</source>
        <translation>{} versorgt mehr Kerne, die mehr vom wachsenden Bedarf tragen können.</translation>
    </message>
    <message>
        <source>{} serves fewer cores, which carry less of the demand.</source>
        <translation>{} versorgt weniger Kerne, die weniger vom Bedarf tragen.</translation>
    </message>
    <message>
        <source>It must hold up to {} by {} instead of {}.</source>
        <translation>Die Ebene muss bis {1} bis zu {0} statt {2} fassen.</translation>
    </message>
    <message>
        <source>It loses {} a year that is wanted again instead of {}.</source>
        <translation>Die Ebene verliert pro Jahr {} statt {} an Daten, die wieder gebraucht werden.</translation>
    </message>
    <message>
        <source>It fills on {} instead of {}.</source>
        <translation>Die Ebene ist am {} statt am {} voll.</translation>
    </message>
    <message>
        <source>It fills on {}.</source>
        <translation>Die Ebene ist am {} voll.</translation>
    </message>
    <message>
        <source>It no longer fills within the horizon.</source>
        <translation>Die Ebene läuft im Planungszeitraum nicht mehr voll.</translation>
    </message>
    <message>
        <source>Jobs wait for room on a full tier, {} on average, which is {} of all waiting.</source>
        <translation>Jobs warten im Mittel {} auf Platz in einer vollen Speicherebene; das sind {} der gesamten Wartezeit.</translation>
    </message>
    <message>
        <source>{} has {} GB/s instead of {}.</source>
        <translation>{} hat {} GB/s statt {} GB/s.</translation>
    </message>
    <message>
        <source>The purge of {} changes what must be restaged or rerun.</source>
        <translation>Die Bereinigung von {} ändert, was zurückgeholt oder neu gerechnet werden muss.</translation>
    </message>
    <message>
        <source>More cores share the bandwidth.</source>
        <translation>Mehr Kerne teilen sich die Bandbreite.</translation>
    </message>
    <message>
        <source>Their data takes another way.</source>
        <translation>Ihre Daten nehmen einen anderen Weg.</translation>
    </message>
    <message>
        <source>Jobs that use storage run {}% longer.</source>
        <translation>Jobs, die Speicher nutzen, laufen {}&#xa0;% länger.</translation>
    </message>
    <message>
        <source>Jobs that use storage take {}% less time.</source>
        <translation>Jobs, die Speicher nutzen, laufen {}&#xa0;% kürzer.</translation>
    </message>
    <message>
        <source>not by {}</source>
        <translation>nicht vor {}</translation>
    </message>
    <message>
        <source>{}, of files</source>
        <translation>{}, nach Dateizahl</translation>
    </message>
    <message>
        <source>{}, if empty today</source>
        <translation>{}, falls heute leer</translation>
    </message>
    <message>
        <source>{} a year</source>
        <translation>{} pro Jahr</translation>
    </message>
    <message>
        <source>{}; quotas {}</source>
        <translation>{}; Quotas {}</translation>
    </message>
    <message>
        <source>Most that it must hold</source>
        <translation>Höchster Platzbedarf</translation>
    </message>
    <message>
        <source>Most files</source>
        <translation>Höchste Dateizahl</translation>
    </message>
    <message>
        <source>Fills</source>
        <translation>Voll am</translation>
    </message>
    <message>
        <source>Fills under low growth</source>
        <translation>Voll bei geringem Wachstum</translation>
    </message>
    <message>
        <source>Fills under high growth</source>
        <translation>Voll bei hohem Wachstum</translation>
    </message>
    <message>
        <source>Bandwidth that jobs use, mean</source>
        <translation>Von Jobs genutzte Bandbreite, Mittel</translation>
    </message>
    <message>
        <source>Would outgrow their quota</source>
        <translation>Würden ihre Quota überschreiten</translation>
    </message>
    <message>
        <source>Left behind, a year</source>
        <translation>Hinterlassen, pro Jahr</translation>
    </message>
    <message>
        <source>Migrated in, a year</source>
        <translation>Hierher verlagert, pro Jahr</translation>
    </message>
    <message>
        <source>Deleted by owners, a year</source>
        <translation>Von Eigentümern gelöscht, pro Jahr</translation>
    </message>
    <message>
        <source>Purged, a year</source>
        <translation>Bereinigt, pro Jahr</translation>
    </message>
    <message>
        <source>Migrated out, a year</source>
        <translation>Ausgelagert, pro Jahr</translation>
    </message>
    <message>
        <source>Files swept, a year</source>
        <translation>Bereinigte Dateien, pro Jahr</translation>
    </message>
    <message>
        <source>Missed and restaged, a year</source>
        <translation>Vermisst und zurückgeholt, pro Jahr</translation>
    </message>
    <message>
        <source>Missed and rerun, a year</source>
        <translation>Vermisst und neu gerechnet, pro Jahr</translation>
    </message>
    <message>
        <source>Core-hours of reruns, a year</source>
        <translation>Neu gerechnete Kernstunden, pro Jahr</translation>
    </message>
    <message>
        <source>{}: purge age</source>
        <translation>{}: Löschfrist</translation>
    </message>
    <message>
        <source>Its cost</source>
        <translation>Kosten dafür</translation>
    </message>
    <message>
        <source>Beyond {}</source>
        <translation>Über {} hinaus</translation>
    </message>
    <message>
        <source>Else fills</source>
        <translation>Sonst voll</translation>
    </message>
    <message>
        <source>Swept a year</source>
        <translation>Bereinigt pro Jahr</translation>
    </message>
    <message>
        <source>Missed a year</source>
        <translation>Vermisst pro Jahr</translation>
    </message>
    <message>
        <source>Core-hours rerun</source>
        <translation>Neu gerechnete Kernstunden</translation>
    </message>
    <message>
        <source>{}, as now</source>
        <translation>{}, wie jetzt</translation>
    </message>
    <message>
        <source>Storage tier</source>
        <translation>Speicherebene</translation>
    </message>
    <message>
        <source>Purged</source>
        <translation>Bereinigt</translation>
    </message>
    <message>
        <source>Must hold</source>
        <translation>Platzbedarf</translation>
    </message>
    <message>
        <source>Fills, by trend</source>
        <translation>Voll laut Trend</translation>
    </message>
    <message>
        <source>Nothing is known of the data on any tier. Enter how full each is and how fast it grows, or give the job classes a tier.</source>
        <translation>Für keine Speicherebene ist etwas über ihre Daten bekannt. Geben Sie ein, wie voll jede ist und wie schnell sie wächst, oder weisen Sie den Jobklassen eine Ebene zu.</translation>
    </message>
    <message>
        <source>Data arrives {}% faster each year. Beyond the day on which a tier fills, the figures show what it would have to hold. Missed data is purged data that is wanted again; it rests on how long data stays wanted and how often it is read, which are rarely measured.</source>
        <translation>Der Datenzufluss wächst um {}&#xa0;% pro Jahr. Ab dem Tag, an dem eine Ebene voll ist, zeigen die Zahlen, was sie fassen müsste. Vermisst heißen bereinigte Daten, die wieder gebraucht werden; ihre Menge hängt davon ab, wie lange Daten gebraucht und wie oft sie gelesen werden, was selten gemessen wird.</translation>
    </message>
    <message>
        <source>{} after last access</source>
        <translation>{} nach dem letzten Zugriff</translation>
    </message>
    <message>
        <source>{} after last change</source>
        <translation>{} nach der letzten Änderung</translation>
    </message>
    <message>
        <source>{} after creation</source>
        <translation>{} nach der Erstellung</translation>
    </message>
    <message>
        <source>up to {} leases of {}</source>
        <translation>Workspace für bis zu {} × {}</translation>
    </message>
    <message>
        <source>a lease of {}</source>
        <translation>Workspace für {}</translation>
    </message>
    <message>
        <source>above {}% full</source>
        <translation>ab {}&#xa0;% Füllstand</translation>
    </message>
    <message>
        <source>down to {}%</source>
        <translation>bis auf {}&#xa0;%</translation>
    </message>
    <message>
        <source>files from {} GB</source>
        <translation>Dateien ab {} GB</translation>
    </message>
    <message>
        <source>some accounts</source>
        <translation>manche Accounts</translation>
    </message>
    <message>
        <source>to {}</source>
        <translation>nach {}</translation>
    </message>
    <message>
        <source>{} TB</source>
        <translation>{} TB</translation>
    </message>
    <message>
        <source>{} million</source>
        <translation>{} Mio.</translation>
    </message>
    <message>
        <source>when the job ends</source>
        <translation>am Jobende</translation>
    </message>
    <message>
        <source>after {}</source>
        <translation>nach {}</translation>
    </message>
    <message>
        <source>already</source>
        <translation>schon jetzt</translation>
    </message>
    <message>
        <source>{} ({} to {})</source>
        <translation>{} ({} bis {})</translation>
    </message>
    <message>
        <source>no clear gain</source>
        <translation>kein klarer Gewinn</translation>
    </message>
    <message>
        <source>Work that cannot run</source>
        <translation>Nicht lauffähige Arbeit</translation>
    </message>
    <message>
        <source>Change in the wait</source>
        <translation>Änderung der Wartezeit</translation>
    </message>
    <message>
        <source>Sustainable load</source>
        <translation>Tragbare Last</translation>
    </message>
    <message>
        <source>Change in the load</source>
        <translation>Änderung der Last</translation>
    </message>
    <message>
        <source>ruled out</source>
        <translation>ausgeschlossen</translation>
    </message>
    <message>
        <source>Added cost per 1% of load</source>
        <translation>Mehrkosten je 1&#xa0;% Last</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Was sich ändert</translation>
    </message>
    <message>
        <source>Best now</source>
        <translation>Jetzt am besten</translation>
    </message>
    <message>
        <source>Best then</source>
        <translation>Dann am besten</translation>
    </message>
    <message>
        <source>Price now</source>
        <translation>Preis jetzt</translation>
    </message>
    <message>
        <source>Changes at</source>
        <translation>Kippt bei</translation>
    </message>
    <message>
        <source>The recommendation</source>
        <translation>Die Empfehlung</translation>
    </message>
    <message>
        <source>The most load for the money</source>
        <translation>Die meiste Last fürs Geld</translation>
    </message>
    <message>
        <source>Middle growth, {}% a year</source>
        <translation>Mittleres Wachstum, {}&#xa0;% pro Jahr</translation>
    </message>
    <message>
        <source>Low growth, {}% a year</source>
        <translation>Geringes Wachstum, {}&#xa0;% pro Jahr</translation>
    </message>
    <message>
        <source>High growth, {}% a year</source>
        <translation>Hohes Wachstum, {}&#xa0;% pro Jahr</translation>
    </message>
    <message>
        <source>It carries {}% more demand within the wait target.</source>
        <translation>Innerhalb des Wartezeitziels lässt sich {}&#xa0;% mehr Bedarf decken.</translation>
    </message>
    <message>
        <source>Recommended: “{}”</source>
        <translation>Empfehlung: „{}“</translation>
    </message>
    <message>
        <source>Recommended: stay with “{}”</source>
        <translation>Empfehlung: bei „{}“ bleiben</translation>
    </message>
    <message>
        <source>Demand is expected to grow by {}% a year, and the wait target is {}.</source>
        <translation>Der Bedarf wächst voraussichtlich um {}&#xa0;% pro Jahr, und das Wartezeitziel beträgt {}.</translation>
    </message>
    <message>
        <source>There is no other option to choose.</source>
        <translation>Es steht keine andere Variante zur Wahl.</translation>
    </message>
    <message>
        <source>It can run more of the work than the others, which comes before waits and cost.</source>
        <translation>Auf dieser Variante ist mehr von der Arbeit lauffähig als auf den anderen; das geht vor Wartezeit und Kosten.</translation>
    </message>
    <message>
        <source>Of the eligible options, it gives the least cost that meets the wait target.</source>
        <translation>Von den zulässigen Varianten erreicht diese das Wartezeitziel zu den geringsten Kosten.</translation>
    </message>
    <message>
        <source>No eligible option does better by enough to be worth its cost.</source>
        <translation>Keine zulässige Variante ist um so viel besser, dass es ihre Kosten rechtfertigt.</translation>
    </message>
    <message>
        <source>Of the eligible options, it is the cheapest that does about as well as the best.</source>
        <translation>Von den zulässigen Varianten ist diese die günstigste, die etwa so gut abschneidet wie die beste.</translation>
    </message>
    <message>
        <source>Of the eligible options, it gives the most sustainable load.</source>
        <translation>Von den zulässigen Varianten hat diese die höchste tragbare Last.</translation>
    </message>
    <message>
        <source>Of the eligible options, it gives the lowest wait.</source>
        <translation>Von den zulässigen Varianten hat diese die kürzeste Wartezeit.</translation>
    </message>
    <message>
        <source>The wait goes from {} to {}, a change of {}.</source>
        <translation>Die Wartezeit beträgt {1} statt {0}, eine Änderung um {2}.</translation>
    </message>
    <message>
        <source>The runner-up, “{}”, gives exactly the same result.</source>
        <translation>Die zweitbeste Variante, „{}“, liefert genau dasselbe Ergebnis.</translation>
    </message>
    <message>
        <source>The runner-up is “{}”, whose sustainable load differs by {}.</source>
        <translation>An zweiter Stelle steht „{}“; die tragbare Last weicht dort um {} ab.</translation>
    </message>
    <message>
        <source>“{}” misses the wait target from the start.</source>
        <translation>„{}“ verfehlt das Wartezeitziel von Anfang an.</translation>
    </message>
    <message>
        <source>“{}” stays within the wait target for the whole horizon.</source>
        <translation>„{}“ hält das Wartezeitziel im ganzen Planungszeitraum ein.</translation>
    </message>
    <message>
        <source>“{}” should stay within the wait target for the whole horizon, but may miss it from {}.</source>
        <translation>„{}“ dürfte das Wartezeitziel im ganzen Planungszeitraum einhalten, kann es aber ab {} verfehlen.</translation>
    </message>
    <message>
        <source>“{}” misses the wait target from about {}.</source>
        <translation>„{}“ verfehlt das Wartezeitziel etwa ab {}.</translation>
    </message>
    <message>
        <source>“{}” misses the wait target from about {}, and perhaps as early as {}.</source>
        <translation>„{}“ verfehlt das Wartezeitziel etwa ab {}, möglicherweise schon ab {}.</translation>
    </message>
    <message>
        <source>If “{}” cost {} a node instead of {}, the choice would be “{}”.</source>
        <translation>Würde „{}“ je Knoten {} statt {} kosten, fiele die Wahl auf „{}“.</translation>
    </message>
    <message>
        <source>“{}” is ruled out.</source>
        <translation>„{}“ scheidet aus.</translation>
    </message>
    <message>
        <source>It buys nothing.</source>
        <translation>Es wird nichts beschafft.</translation>
    </message>
    <message>
        <source>It buys no more than is planned anyway.</source>
        <translation>Es wird nicht mehr beschafft als ohnehin geplant.</translation>
    </message>
    <message>
        <source>Its price is unknown.</source>
        <translation>Der Preis ist unbekannt.</translation>
    </message>
    <message>
        <source>It costs {} to buy, at undated prices.</source>
        <translation>Die Beschaffung kostet {}, zu Preisen ohne Datum.</translation>
    </message>
    <message>
        <source>It costs {} to buy, at prices of {}.</source>
        <translation>Die Beschaffung kostet {}, zu Preisen vom {}.</translation>
    </message>
    <message>
        <source>It costs {} to buy, at prices dated {} to {}.</source>
        <translation>Die Beschaffung kostet {}, zu Preisen vom {} bis zum {}.</translation>
    </message>
    <message>
        <source>This has not been simulated yet.</source>
        <translation>Dies wurde noch nicht simuliert.</translation>
    </message>
    <message>
        <source>A replica would hold about {} jobs; the limit is {}. Shorten the replicas, or lower the demand.</source>
        <translation>Eine Stichprobe enthielte etwa {} Jobs; die Grenze liegt bei {}. Kürzen Sie die Stichproben oder senken Sie den Bedarf.</translation>
    </message>
    <message>
        <source>The search needs a budget.</source>
        <translation>Die Suche braucht ein Budget.</translation>
    </message>
    <message>
        <source>There are {} candidates; a search takes at most {}. Choose some.</source>
        <translation>Es gibt {} Kandidaten; eine Suche verarbeitet höchstens {}. Wählen Sie einige aus.</translation>
    </message>
    <message>
        <source>The candidate “{}” has no price. Enter that of the node type “{}”.</source>
        <translation>Der Kandidat „{}“ hat keinen Preis. Geben Sie den des Knotentyps „{}“ ein.</translation>
    </message>
    <message>
        <source>The search cannot price a mix. Enter: {}.</source>
        <translation>Die Suche kann den Preis einer Kombination nicht berechnen. Geben Sie ein: {}.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>The interconnect “{}” is full.</source>
        <translation>Der Interconnect „{}“ ist voll belegt.</translation>
    </message>
    <message>
        <source>The cluster is over a limit before anything is bought.</source>
        <translation>Der Cluster überschreitet eine Grenze, schon bevor etwas beschafft wird.</translation>
    </message>
    <message>
        <source>More of “{}” would be affordable, but a limit binds.</source>
        <translation>Mehr von „{}“ wäre bezahlbar, doch eine Grenze steht im Weg.</translation>
    </message>
    <message>
        <source>The budget of {} binds: the cheapest step, {} × {} with what it needs, would bring the price to {}.</source>
        <translation>Das Budget von {} ist ausgeschöpft: Der günstigste Schritt, {} × {} mit Zubehör, brächte den Preis auf {}.</translation>
    </message>
    <message>
        <source>Its price is unknown, so it cannot be held against the budget.</source>
        <translation>Der Preis ist unbekannt und lässt sich daher nicht am Budget messen.</translation>
    </message>
    <message>
        <source>It is {} over the budget.</source>
        <translation>Das Budget wird um {} überschritten.</translation>
    </message>
    <message>
        <source>There are more than {} affordable mixes, too many to try each. Choose fewer candidates, or let the search pick the mixes.</source>
        <translation>Es gibt mehr als {} bezahlbare Kombinationen, zu viele, um jede zu prüfen. Wählen Sie weniger Kandidaten oder überlassen Sie der Suche die Auswahl.</translation>
    </message>
    <message>
        <source>For the least cost that meets the wait target, buy {}</source>
        <translation>Für das Wartezeitziel zu den geringsten Kosten: {} beschaffen</translation>
    </message>
    <message>
        <source>For the most sustainable load, buy {}</source>
        <translation>Für die höchste tragbare Last: {} beschaffen</translation>
    </message>
    <message>
        <source>For the lowest wait, buy {}</source>
        <translation>Für die kürzeste Wartezeit: {} beschaffen</translation>
    </message>
    <message>
        <source>No affordable mix does noticeably better than today&apos;s cluster, whose wait is {}. The jobs are not waiting for these nodes: look at the causes of their waits, and try a change of policy.</source>
        <translation>Keine bezahlbare Kombination ist merklich besser als der heutige Cluster, dessen Wartezeit {} beträgt. Die Jobs warten nicht auf diese Knoten: Sehen Sie sich die Ursachen der Wartezeiten an und probieren Sie andere Regeln aus.</translation>
    </message>
    <message>
        <source>The work that cannot run falls from {} to {}.</source>
        <translation>Der Anteil nicht lauffähiger Arbeit sinkt: vorher {}, nachher {}.</translation>
    </message>
    <message>
        <source>Buy nothing</source>
        <translation>Nichts beschaffen</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Beschaffen</translation>
    </message>
    <message>
        <source>Cannot run</source>
        <translation>Nicht lauffähig</translation>
    </message>
    <message>
        <source>Mixes simulated within the budget of {}: {}.</source>
        <translation>Im Budget von {} simulierte Kombinationen: {}.</translation>
    </message>
    <message>
        <source>Wait, weighted by core-hours</source>
        <translation>Wartezeit, nach Kernstunden gewichtet</translation>
    </message>
    <message>
        <source>Wait, 95th percentile</source>
        <translation>Wartezeit, 95. Perzentil</translation>
    </message>
    <message>
        <source>over {} ×</source>
        <translation>über {} ×</translation>
    </message>
    <message>
        <source>under {} ×</source>
        <translation>unter {} ×</translation>
    </message>
    <message>
        <source>Planned demand comes on top.</source>
        <translation>Geplanter Bedarf kommt hinzu.</translation>
    </message>
    <message>
        <source>{} lower</source>
        <translation>{} niedriger</translation>
    </message>
    <message>
        <source>{} higher</source>
        <translation>{} höher</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>Bedarf</translation>
    </message>
    <message>
        <source>Change in the {}-year cost</source>
        <translation>Änderung der {}-Jahres-Kosten</translation>
    </message>
    <message>
        <source>{} more</source>
        <translation>noch {}</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>Nutzer</translation>
    </message>
    <message>
        <source>Core-hours asked for</source>
        <translation>Angeforderte Kernstunden</translation>
    </message>
    <message>
        <source>GPU-hours asked for</source>
        <translation>Angeforderte GPU-Stunden</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>Submitted, UTC</source>
        <translation>Eingereicht, UTC</translation>
    </message>
    <message>
        <source>Waited</source>
        <translation>Wartezeit</translation>
    </message>
    <message>
        <source>Ran</source>
        <translation>Laufzeit</translation>
    </message>
    <message>
        <source>Memory per core</source>
        <translation>RAM je Kern</translation>
    </message>
    <message>
        <source>{}, line {}: {}</source>
        <translation>{}, Zeile {}: {}</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>a length of time with its unit, such as 90 min, 14 days or 3-00:00:00</source>
        <translation>eine Dauer mit Einheit, etwa 90 min, 14 Tage oder 3-00:00:00</translation>
    </message>
    <message>
        <source>a size with its unit, such as 256 GB or 1.5 TB</source>
        <translation>eine Größe mit Einheit, etwa 256 GB oder 1,5 TB</translation>
    </message>
    <message>
        <source>a date and time in UTC, such as {} 08:00</source>
        <translation>ein Datum mit Uhrzeit in UTC, etwa {} 08:00</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>yes or no</source>
        <translation>ja oder nein</translation>
    </message>
    <message>
        <source>a number such as {}</source>
        <translation>eine Zahl wie {}</translation>
    </message>
    <message>
        <source>an amount such as {} or {}</source>
        <translation>ein Betrag wie {} oder {}</translation>
    </message>
    <message>
        <source>a date such as {}</source>
        <translation>ein Datum wie {}</translation>
    </message>
    <message>
        <source>a list of names</source>
        <translation>eine Liste von Namen</translation>
    </message>
    <message>
        <source>one of {}</source>
        <translation>einer der Werte {}</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>“{:.60}” is not {}.</source>
        <translation>„{:.60}“ ist ungültig. Erwartet wird {}.</translation>
    </message>
    <message>
        <source>It must be {}.</source>
        <translation>Zulässig ist: {}.</translation>
    </message>
    <message>
        <source>It must be at least {}.</source>
        <translation>Der Wert muss mindestens {} betragen.</translation>
    </message>
    <message>
        <source>It must be at most {}.</source>
        <translation>Der Wert darf höchstens {} betragen.</translation>
    </message>
    <message>
        <source>“{:.40}” in a host list is not a number or a rising range of numbers.</source>
        <translation>„{:.40}“ in einer Hostliste ist weder eine Zahl noch ein aufsteigender Zahlenbereich.</translation>
    </message>
    <message>
        <source>A bracket in a host list has no partner.</source>
        <translation>In einer Hostliste fehlt zu einer Klammer das Gegenstück.</translation>
    </message>
    <message>
        <source>A name in a host list is longer than the limit of {} characters.</source>
        <translation>Ein Name in einer Hostliste ist länger als die zulässigen {} Zeichen.</translation>
    </message>
    <message>
        <source>A host list names more than the limit of {} nodes.</source>
        <translation>Eine Hostliste nennt mehr als die zulässigen {} Knoten.</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>Dafür reicht der Arbeitsspeicher nicht.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>January</source>
        <translation>Januar</translation>
    </message>
    <message>
        <source>February</source>
        <translation>Februar</translation>
    </message>
    <message>
        <source>March</source>
        <translation>März</translation>
    </message>
    <message>
        <source>April</source>
        <translation>April</translation>
    </message>
    <message>
        <source>May</source>
        <translation>Mai</translation>
    </message>
    <message>
        <source>June</source>
        <translation>Juni</translation>
    </message>
    <message>
        <source>July</source>
        <translation>Juli</translation>
    </message>
    <message>
        <source>August</source>
        <translation>August</translation>
    </message>
    <message>
        <source>September</source>
        <translation>September</translation>
    </message>
    <message>
        <source>October</source>
        <translation>Oktober</translation>
    </message>
    <message>
        <source>November</source>
        <translation>November</translation>
    </message>
    <message>
        <source>December</source>
        <translation>Dezember</translation>
    </message>
    <message>
        <source>Jan</source>
        <translation>Jan.</translation>
    </message>
    <message>
        <source>Feb</source>
        <translation>Feb.</translation>
    </message>
    <message>
        <source>Mar</source>
        <translation>März</translation>
    </message>
    <message>
        <source>Apr</source>
        <translation>Apr.</translation>
    </message>
    <message>
        <source>Jun</source>
        <translation>Juni</translation>
    </message>
    <message>
        <source>Jul</source>
        <translation>Juli</translation>
    </message>
    <message>
        <source>Aug</source>
        <translation>Aug.</translation>
    </message>
    <message>
        <source>Sep</source>
        <translation>Sept.</translation>
    </message>
    <message>
        <source>Oct</source>
        <translation>Okt.</translation>
    </message>
    <message>
        <source>Nov</source>
        <translation>Nov.</translation>
    </message>
    <message>
        <source>Dec</source>
        <translation>Dez.</translation>
    </message>
    <message>
        <source>&lt;1%</source>
        <translation>&lt;1&#xa0;%</translation>
    </message>
    <message>
        <source>&gt;99%</source>
        <translation>&gt;99&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>{} day</source>
        <translation>
            <numerusform>{} Tag</numerusform>
            <numerusform>{} Tage</numerusform>
        </translation>
        <extra-po-msgid_plural>{} days</extra-po-msgid_plural>
    </message>
    <message>
        <source>{0:04}-{1:02}-{2:02}</source>
        <extracomment>the year, the month and the day. What is typed must be in this order, or day first with full stops.</extracomment>
        <translation>{2:02}.{1:02}.{0:04}</translation>
    </message>
    <message>
        <source>s sec secs second seconds</source>
        <extracomment>all the ways to type this unit, in lower case, with spaces between them.</extracomment>
        <translation>s sek sekunde sekunden</translation>
    </message>
    <message>
        <source>m min mins minute minutes</source>
        <translation>min minute minuten</translation>
    </message>
    <message>
        <source>h hr hrs hour hours</source>
        <translation>h std stunde stunden</translation>
    </message>
    <message>
        <source>d day days</source>
        <translation>t tag tage tagen</translation>
    </message>
    <message>
        <source>w week weeks</source>
        <translation>w wo woche wochen</translation>
    </message>
    <message>
        <source>y year years</source>
        <translation>j jahr jahre jahren</translation>
    </message>
    <message>
        <source>“{}” is not a name that sbatch takes: use letters, digits and _ - . only.</source>
        <translation>„{}“ ist kein Name, den sbatch annimmt: Verwenden Sie nur Buchstaben, Ziffern und _ - .</translation>
    </message>
    <message>
        <source>It cannot be read: {}.</source>
        <translation>Lesen nicht möglich: {}.</translation>
    </message>
    <message>
        <source>It is larger than any catalogue.</source>
        <translation>Sie ist größer als jeder Katalog.</translation>
    </message>
    <message>
        <source>The catalogue file {} is left out. {}</source>
        <translation>Die Katalogdatei {} wird übergangen. {}</translation>
    </message>
    <message>
        <source>“{}” is not a node type, an interconnect or a storage tier of the design.</source>
        <translation>„{}“ ist weder Knotentyp noch Interconnect noch Speicherebene des Entwurfs.</translation>
    </message>
    <message>
        <source>“{}” is built in, and cannot be removed.</source>
        <translation>„{}“ ist fest eingebaut und lässt sich nicht entfernen.</translation>
    </message>
    <message>
        <source>This file holds other entries too, so edit it by hand.</source>
        <translation>Diese Datei enthält noch weitere Einträge; bearbeiten Sie sie daher von Hand.</translation>
    </message>
    <message>
        <source>It cannot be removed: {}.</source>
        <translation>Entfernen nicht möglich: {}.</translation>
    </message>
    <message>
        <source>That of a like node, {}. {}</source>
        <translation>Wert eines vergleichbaren Knotens, {}. {}</translation>
    </message>
    <message>
        <source>“{}” is only a part of a node. Choose a node type to put it in.</source>
        <translation>„{}“ ist nur ein Teil eines Knotens. Wählen Sie einen Knotentyp, in den es eingebaut wird.</translation>
    </message>
    <message>
        <source>The design has no node type “{}”.</source>
        <translation>Der Entwurf hat keinen Knotentyp „{}“.</translation>
    </message>
    <message>
        <source>“{}” is no node, nor a part of one.</source>
        <translation>„{}“ ist weder ein Knoten noch ein Teil davon.</translation>
    </message>
    <message>
        <source>“{}” has no price or power that “{}” lacks.</source>
        <translation>„{}“ hat keinen Preis und keine Leistungsangabe, die bei „{}“ fehlen.</translation>
    </message>
    <message>
        <source>{} TFLOPS</source>
        <translation>{} TFLOPS</translation>
    </message>
    <message>
        <source>{} W</source>
        <translation>{} W</translation>
    </message>
    <message numerus="yes">
        <source>{} core</source>
        <translation>
            <numerusform>{} Kern</numerusform>
            <numerusform>{} Kerne</numerusform>
        </translation>
        <extra-po-msgid_plural>{} cores</extra-po-msgid_plural>
    </message>
    <message>
        <source>{} × {} GPU</source>
        <translation>{} × {} GPU</translation>
    </message>
    <message numerus="yes">
        <source>{} core, {} GHz</source>
        <translation>
            <numerusform>{} Kern, {} GHz</numerusform>
            <numerusform>{} Kerne, {} GHz</numerusform>
        </translation>
        <extra-po-msgid_plural>{} cores, {} GHz</extra-po-msgid_plural>
    </message>
    <message>
        <source>switch of {} × {} Gb/s</source>
        <translation>Switch mit {} × {} Gbit/s</translation>
    </message>
    <message>
        <source>{} a TB</source>
        <translation>{} je TB</translation>
    </message>
    <message>
        <source>{} a TB-year</source>
        <translation>{} je TB und Jahr</translation>
    </message>
    <message>
        <source>node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>interconnect</source>
        <translation>Interconnect</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Has</source>
        <translation>Ausstattung</translation>
    </message>
    <message>
        <source>my {}</source>
        <translation>{} (eigener Eintrag)</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>The associations are of several clusters: {}. Add the slurm.conf of one, or give sacctmgr cluster=NAME.</source>
        <translation>Die Assoziationen stammen von mehreren Clustern: {}. Fügen Sie die slurm.conf eines davon hinzu, oder rufen Sie sacctmgr mit cluster=NAME auf.</translation>
    </message>
    <message>
        <source>The parent accounts go round in a circle, or more than {} deep.</source>
        <translation>Die übergeordneten Accounts bilden einen Kreis oder mehr als {} Ebenen.</translation>
    </message>
    <message>
        <source>The associations do not give each account&apos;s parent, so all stand right under root. The file of sacctmgr dump has the tree.</source>
        <translation>Die Assoziationen nennen nicht zu jedem Account den übergeordneten, daher stehen alle direkt unter root. Die Datei von sacctmgr dump enthält den Baum.</translation>
    </message>
    <message>
        <source>The line has a no-break space, as text copied from a web page may. Use a plain space.</source>
        <translation>Die Zeile enthält ein geschütztes Leerzeichen, wie es beim Kopieren von Webseiten vorkommt. Verwenden Sie ein gewöhnliches.</translation>
    </message>
    <message>
        <source>{} belongs to a node or a partition. End the line before it with a backslash.</source>
        <translation>{} gehört zu einem Knoten oder einer Partition. Beenden Sie die Zeile davor mit einem Backslash.</translation>
    </message>
    <message>
        <source>The continued line is longer than the limit of 1 MiB.</source>
        <translation>Die fortgesetzte Zeile ist länger als die zulässigen 1 MiB.</translation>
    </message>
    <message>
        <source>Each setting must be written as Key=Value, with no space in the value unless it is in quotes.</source>
        <translation>Jede Einstellung muss als Schlüssel=Wert geschrieben sein; Leerzeichen im Wert sind nur in Anführungszeichen erlaubt.</translation>
    </message>
    <message>
        <source>{} gives no name.</source>
        <translation>{} nennt keinen Namen.</translation>
    </message>
    <message>
        <source>The line has more than the limit of {} settings.</source>
        <translation>Die Zeile hat mehr als die zulässigen {} Einstellungen.</translation>
    </message>
    <message>
        <source>The included file {:.200} cannot be found. Put it beside this one.</source>
        <translation>Die eingebundene Datei {:.200} wurde nicht gefunden. Legen Sie sie in denselben Ordner.</translation>
    </message>
    <message>
        <source>Including {:.200} goes round in a circle.</source>
        <translation>Das Einbinden von {:.200} führt im Kreis.</translation>
    </message>
    <message>
        <source>Files include each other deeper than the limit of {}.</source>
        <translation>Die Dateien binden einander tiefer als die zulässigen {} Ebenen ein.</translation>
    </message>
    <message>
        <source>More than the limit of {} files are included.</source>
        <translation>Es werden mehr als die zulässigen {} Dateien eingebunden.</translation>
    </message>
    <message>
        <source>Slurm lets the switch “{}” have nodes or switches under it, but not both.</source>
        <translation>In Slurm darf der Switch „{}“ Knoten oder Switches unter sich haben, aber nicht beides.</translation>
    </message>
    <message>
        <source>{} “{}”: Slurm cannot take this name. Start with a letter or digit, and use only those and _ - . @ + /</source>
        <translation>{} „{}“: Slurm nimmt diesen Namen nicht an. Beginnen Sie mit einem Buchstaben oder einer Ziffer, und verwenden Sie nur solche sowie _ - . @ + /</translation>
    </message>
    <message>
        <source>{} “{}”: this name has a meaning of its own to Slurm.</source>
        <translation>{} „{}“: Dieser Name hat in Slurm eine eigene Bedeutung.</translation>
    </message>
    <message>
        <source>{} “{}”: this name is used twice, as Slurm ignores case.</source>
        <translation>{} „{}“: Dieser Name kommt doppelt vor, da Slurm Groß- und Kleinschreibung nicht unterscheidet.</translation>
    </message>
    <message>
        <source>Slurm needs the cores of “{}”, and those kept for the system, to be a multiple of its threads per core.</source>
        <translation>Für Slurm müssen die Kerne von „{}“ und die Kerne für das System ein Vielfaches der Threads je Kern sein.</translation>
    </message>
    <message>
        <source>GPU model</source>
        <translation>GPU-Modell</translation>
    </message>
    <message>
        <source>Slurm needs all the GPUs of “{}” to have a model, or none of them.</source>
        <translation>Für Slurm müssen entweder alle GPUs von „{}“ ein Modell haben oder keine.</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Feature</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Switch</translation>
    </message>
    <message>
        <source>QOS</source>
        <translation>QOS</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Nutzer</translation>
    </message>
    <message>
        <source>Budgets, their prices and rates by node type are not exported: Slurm has no holds, refunds or renewals. GrpTRESMins comes nearest.</source>
        <translation>Kontingente, ihre Preise und die Sätze nach Knotentyp werden nicht exportiert: Slurm kennt kein Vormerken, Erstatten oder Erneuern. Am nächsten kommt GrpTRESMins.</translation>
    </message>
    <message>
        <source>Allocation in steps of cores is not exported: it needs a job_submit plugin.</source>
        <translation>Die Zuteilung von Kernen in Schritten wird nicht exportiert: Sie braucht ein job_submit-Plugin.</translation>
    </message>
    <message>
        <source>Promised starts are not exported: Slurm has no such setting.</source>
        <translation>Startzusagen werden nicht exportiert: Slurm hat keine solche Einstellung.</translation>
    </message>
    <message>
        <source>Service dates are not exported: all nodes are listed, whenever they serve.</source>
        <translation>Betriebszeiträume werden nicht exportiert: Alle Knoten sind aufgeführt, gleich wann sie in Betrieb sind.</translation>
    </message>
    <message>
        <source>The number of requeues after node failures is not exported.</source>
        <translation>Die Zahl der Neustarts nach Knotenausfall wird nicht exportiert.</translation>
    </message>
    <message>
        <source>slurm.conf holds the scheduler&apos;s settings, the nodes and the partitions. Add the site&apos;s own lines, such as ClusterName and SlurmctldHost, and each node&apos;s sockets from slurmd -C.</source>
        <translation>slurm.conf enthält die Einstellungen des Schedulers, die Knoten und die Partitionen. Ergänzen Sie die Zeilen Ihres Standorts, etwa ClusterName und SlurmctldHost, und die Sockel jedes Knotens aus slurmd -C.</translation>
    </message>
    <message>
        <source>Slurm has no EASY scheduler, so its own backfill is set instead.</source>
        <translation>Slurm hat keinen EASY-Scheduler, daher ist stattdessen sein eigenes Backfill eingestellt.</translation>
    </message>
    <message>
        <source>QOS, accounts and billing for GPUs need slurmdbd. Set AccountingStorageType.</source>
        <translation>QOS, Accounts und die Abrechnung von GPUs brauchen slurmdbd. Setzen Sie AccountingStorageType.</translation>
    </message>
    <message>
        <source>Reservations are not exported.</source>
        <translation>Reservierungen werden nicht exportiert.</translation>
    </message>
    <message>
        <source>In Slurm no GPU stands in for another model: jobs must ask for the new one, or any.</source>
        <translation>In Slurm vertritt keine GPU ein anderes Modell: Jobs müssen das neue oder ein beliebiges anfordern.</translation>
    </message>
    <message>
        <source>The settings that were imported but not modelled are not in these files.</source>
        <translation>Die importierten, aber nicht modellierten Einstellungen fehlen in diesen Dateien.</translation>
    </message>
    <message>
        <source>The file exists already, so nothing was written.</source>
        <translation>Die Datei existiert bereits, daher wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Some values of {} are cut short and were left out. Run sacctmgr with --parsable2.</source>
        <translation>Einige Werte von {} sind abgeschnitten und wurden ausgelassen. Rufen Sie sacctmgr mit --parsable2 auf.</translation>
    </message>
    <message>
        <source>YES or NO</source>
        <translation>YES oder NO</translation>
    </message>
    <message>
        <source>a number such as 1.5</source>
        <translation>eine Zahl wie 1.5</translation>
    </message>
    <message>
        <source>OFF, CANCEL, REQUEUE or SUSPEND</source>
        <translation>OFF, CANCEL, REQUEUE oder SUSPEND</translation>
    </message>
    <message>
        <source>a time such as 2-12:00:00</source>
        <translation>eine Dauer wie 2-12:00:00</translation>
    </message>
    <message>
        <source>a whole number, with no separator of thousands</source>
        <translation>eine ganze Zahl ohne Tausendertrennzeichen</translation>
    </message>
    <message>
        <source>at most {}</source>
        <translation>höchstens {}</translation>
    </message>
    <message>
        <source>{} is “{:.60}”, but must be {}.</source>
        <translation>{} ist „{:.60}“, muss aber {} sein.</translation>
    </message>
    <message>
        <source>{} and {} more</source>
        <translation>{} und {} weitere</translation>
    </message>
    <message>
        <source>a list such as cpu=64,mem=256G,gres/gpu=2</source>
        <translation>eine Liste wie cpu=64,mem=256G,gres/gpu=2</translation>
    </message>
    <message>
        <source>“{:.60}” is not a host name.</source>
        <translation>„{:.60}“ ist kein Hostname.</translation>
    </message>
    <message>
        <source>The files name more than the limit of {} nodes.</source>
        <translation>Die Dateien nennen mehr als die zulässigen {} Knoten.</translation>
    </message>
    <message numerus="yes">
        <source>The row counts {} node but names {}. Its list may be cut short.</source>
        <translation>
            <numerusform>Die Zeile zählt {} Knoten, nennt aber {}. Ihre Liste ist womöglich abgeschnitten.</numerusform>
            <numerusform>Die Zeile zählt {} Knoten, nennt aber {}. Ihre Liste ist womöglich abgeschnitten.</numerusform>
        </translation>
        <extra-po-msgid_plural>The row counts {} nodes but names {}. Its list may be cut short.</extra-po-msgid_plural>
    </message>
    <message>
        <source>The node {} is already defined in {}, line {}.</source>
        <translation>Der Knoten {} ist bereits in {}, Zeile {}, definiert.</translation>
    </message>
    <message>
        <source>gres.conf and the nodes&apos; own Gres give different numbers of GPUs for some nodes. As in Slurm, the nodes&apos; own numbers count.</source>
        <translation>gres.conf und das Gres der Knoten nennen für einige Knoten verschieden viele GPUs. Wie in Slurm gilt die Angabe der Knoten.</translation>
    </message>
    <message>
        <source>The baseline had nodes that these files do not list, which are removed: {}.</source>
        <translation>Die Ausgangslage hatte Knoten, die diese Dateien nicht aufführen und die entfernt werden: {}.</translation>
    </message>
    <message>
        <source>{} lists nodes that are not defined, which are left out: {}.</source>
        <translation>{} führt Knoten auf, die nicht definiert sind und ausgelassen werden: {}.</translation>
    </message>
    <message>
        <source>at most {} GPUs</source>
        <translation>eine Angabe von höchstens {} GPUs</translation>
    </message>
    <message>
        <source>a list such as gpu:a100:4</source>
        <translation>eine Liste wie gpu:a100:4</translation>
    </message>
    <message>
        <source>sinfo&apos;s GRES column is full, so it may hide some GPUs. Give it more width to be sure.</source>
        <translation>Die Spalte GRES von sinfo ist ganz gefüllt und verbirgt womöglich GPUs. Machen Sie sie zur Sicherheit breiter.</translation>
    </message>
    <message>
        <source>less than RealMemory</source>
        <translation>kleiner als RealMemory</translation>
    </message>
    <message>
        <source>less than all the cores</source>
        <translation>kleiner als die Zahl aller Kerne</translation>
    </message>
    <message>
        <source>a list such as CPU=1,Mem=0.25G</source>
        <translation>eine Liste wie CPU=1,Mem=0.25G</translation>
    </message>
    <message>
        <source>No file defines the QOS {}. Add the output of sacctmgr --parsable2 show qos.</source>
        <translation>Keine Datei definiert die QOS {}. Fügen Sie die Ausgabe von sacctmgr --parsable2 show qos hinzu.</translation>
    </message>
    <message>
        <source>{} says nothing about nodes or scheduling.</source>
        <translation>{} sagt nichts über Knoten oder Scheduling.</translation>
    </message>
    <message>
        <source>The files do not give the scheduler&apos;s settings. Add slurm.conf or the output of scontrol show config.</source>
        <translation>Die Dateien enthalten die Einstellungen des Schedulers nicht. Fügen Sie slurm.conf oder die Ausgabe von scontrol show config hinzu.</translation>
    </message>
    <message numerus="yes">
        <source>The files do not settle the cores of {} node, so it has the least that the files show, or one. Add slurm.conf or the output of scontrol show nodes.</source>
        <translation>
            <numerusform>Die Dateien legen die Kerne von {} Knoten nicht fest; er erhält den kleinsten dort genannten Wert, sonst einen Kern. Fügen Sie slurm.conf oder die Ausgabe von scontrol show nodes hinzu.</numerusform>
            <numerusform>Die Dateien legen die Kerne von {} Knoten nicht fest; sie erhalten den kleinsten dort genannten Wert, sonst einen Kern. Fügen Sie slurm.conf oder die Ausgabe von scontrol show nodes hinzu.</numerusform>
        </translation>
        <extra-po-msgid_plural>The files do not settle the cores of {} nodes, so they have the least that the files show, or one. Add slurm.conf or the output of scontrol show nodes.</extra-po-msgid_plural>
    </message>
    <message numerus="yes">
        <source>The files do not settle the memory of {} node: it is missing, summed up, or may be cut short by its column. The node has the least that the files show.</source>
        <translation>
            <numerusform>Die Dateien legen den Arbeitsspeicher von {} Knoten nicht fest: Er fehlt, ist zusammengefasst oder womöglich abgeschnitten. Der Knoten erhält den kleinsten dort genannten Wert.</numerusform>
            <numerusform>Die Dateien legen den Arbeitsspeicher von {} Knoten nicht fest: Er fehlt, ist zusammengefasst oder womöglich abgeschnitten. Sie erhalten den kleinsten dort genannten Wert.</numerusform>
        </translation>
        <extra-po-msgid_plural>The files do not settle the memory of {} nodes: it is missing, summed up, or may be cut short by its column. They have the least that the files show.</extra-po-msgid_plural>
    </message>
    <message numerus="yes">
        <source>The files do not say whether {} node has GPUs, so it has none.</source>
        <translation>
            <numerusform>Die Dateien sagen nicht, ob {} Knoten GPUs hat; er erhält daher keine.</numerusform>
            <numerusform>Die Dateien sagen nicht, ob {} Knoten GPUs haben; sie erhalten daher keine.</numerusform>
        </translation>
        <extra-po-msgid_plural>The files do not say whether {} nodes have GPUs, so they have none.</extra-po-msgid_plural>
    </message>
    <message>
        <source>Memory is not counted, as some nodes show none.</source>
        <translation>Der Arbeitsspeicher wird nicht berücksichtigt, da er bei einigen Knoten fehlt.</translation>
    </message>
    <message>
        <source>The files name no partition, so all nodes are put into one.</source>
        <translation>Die Dateien nennen keine Partition, daher kommen alle Knoten in eine gemeinsame.</translation>
    </message>
    <message>
        <source>The files hold more than the limit of {} entries.</source>
        <translation>Die Dateien enthalten mehr als die zulässigen {} Einträge.</translation>
    </message>
    <message>
        <source>a time such as 2026-03-01T08:00:00</source>
        <translation>ein Zeitpunkt wie 2026-03-01T08:00:00</translation>
    </message>
    <message>
        <source>The name “{}” is cut short. Run sacctmgr again with --parsable2.</source>
        <translation>Der Name „{}“ ist abgeschnitten. Rufen Sie sacctmgr erneut mit --parsable2 auf.</translation>
    </message>
    <message>
        <source>The row has no {}.</source>
        <translation>In der Zeile fehlt {}.</translation>
    </message>
    <message>
        <source>The account has several rows, and no User column tells them apart.</source>
        <translation>Der Account hat mehrere Zeilen, und keine Spalte User unterscheidet sie.</translation>
    </message>
    <message>
        <source>This is neither a line of a sacctmgr dump nor a sacctmgr command that adds or modifies a QOS, an account or a user.</source>
        <translation>Das ist weder eine Zeile aus sacctmgr dump noch ein sacctmgr-Befehl, der eine QOS, einen Account oder einen Nutzer anlegt oder ändert.</translation>
    </message>
    <message>
        <source>The user&apos;s account is not given.</source>
        <translation>Der Account des Nutzers ist nicht angegeben.</translation>
    </message>
    <message>
        <source>The switches have more than the limit of {} under them.</source>
        <translation>Unter den Switches hängen mehr als die zulässigen {} Geräte.</translation>
    </message>
    <message>
        <source>The switches are left out, as TopologyPlugin is not topology/tree.</source>
        <translation>Die Switches werden ausgelassen, da TopologyPlugin nicht topology/tree ist.</translation>
    </message>
    <message>
        <source>Slurm places jobs by a tree of switches here. Add topology.conf to model that.</source>
        <translation>Slurm platziert Jobs hier nach einem Baum von Switches. Fügen Sie topology.conf hinzu, um das zu modellieren.</translation>
    </message>
    <message>
        <source>This record is cut short: it has no name or no {}.</source>
        <translation>Dieser Datensatz ist abgeschnitten: Ihm fehlt der Name oder {}.</translation>
    </message>
    <message>
        <source>The table does not name its nodes. Add NodeList, or %N, to sinfo&apos;s format.</source>
        <translation>Die Tabelle nennt ihre Knoten nicht. Ergänzen Sie das Format von sinfo um NodeList oder %N.</translation>
    </message>
    <message>
        <source>A name fills its column and may be cut short. Give sinfo&apos;s columns more width, or a separator as in -o &apos;%N|%P|%c|%m|%G&apos;.</source>
        <translation>Ein Name füllt seine Spalte ganz und ist womöglich abgeschnitten. Geben Sie sinfo breitere Spalten oder ein Trennzeichen wie in -o &apos;%N|%P|%c|%m|%G&apos;.</translation>
    </message>
    <message>
        <source>The row does not fit the header&apos;s {} columns.</source>
        <translation>Die Zeile passt nicht zu den {} Spalten der Kopfzeile.</translation>
    </message>
    <message>
        <source>The table has a header but no rows.</source>
        <translation>Die Tabelle hat eine Kopfzeile, aber keine Zeilen.</translation>
    </message>
    <message numerus="yes">
        <source>{} thread</source>
        <translation>
            <numerusform>{} Thread</numerusform>
            <numerusform>{} Threads</numerusform>
        </translation>
        <extra-po-msgid_plural>{} threads</extra-po-msgid_plural>
    </message>
    <message>
        <source>In “{}” the day or the month may come first. Choose the order of dates.</source>
        <translation>In „{}“ kann der Tag oder der Monat vorn stehen. Wählen Sie die Reihenfolge von Tag und Monat.</translation>
    </message>
    <message>
        <source>There are no readings under the headings.</source>
        <translation>Unter den Überschriften stehen keine Messwerte.</translation>
    </message>
    <message>
        <source>“{}” is not an amount.</source>
        <translation>„{}“ ist keine Mengenangabe.</translation>
    </message>
    <message>
        <source>“{}” has no unit, nor has its heading. Choose one, such as 1K, bytes or TB.</source>
        <translation>Weder „{}“ noch die Überschrift nennt eine Einheit. Wählen Sie eine, etwa 1K, bytes oder TB.</translation>
    </message>
    <message>
        <source>“{}” is more than a file system holds. Is its unit right?</source>
        <translation>„{}“ ist mehr, als ein Dateisystem fasst. Stimmt die Einheit?</translation>
    </message>
    <message>
        <source>Some readings are per cent and others are sizes.</source>
        <translation>Einige Messwerte sind Prozentangaben, andere Größen.</translation>
    </message>
    <message>
        <source>“{}” is not a unit such as 1K, bytes, TB, TiB or %.</source>
        <translation>„{}“ ist keine Einheit wie 1K, bytes, TB, TiB oder %.</translation>
    </message>
    <message>
        <source>The headings change here. Keep each part in a file of its own.</source>
        <translation>Hier ändern sich die Überschriften. Legen Sie jeden Teil in eine eigene Datei.</translation>
    </message>
    <message>
        <source>The row has {} cells, but there are {} headings.</source>
        <translation>Die Zeile hat {} Zellen, es gibt aber {} Überschriften.</translation>
    </message>
    <message>
        <source>A history may have at most {} cells.</source>
        <translation>Eine Historie darf höchstens {} Zellen haben.</translation>
    </message>
    <message>
        <source>No line has headings for a date and for the space in use, such as “Date,Used”.</source>
        <translation>Keine Zeile hat Überschriften für ein Datum und den belegten Platz, etwa „Datum;Belegt“.</translation>
    </message>
    <message>
        <source>Rows with no job id: {}. Each is numbered by its line, and repeats cannot be found.</source>
        <translation>Zeilen ohne Job-ID: {}. Jede wird nach ihrer Zeile nummeriert; Wiederholungen lassen sich nicht erkennen.</translation>
    </message>
    <message>
        <source>Rows with no date: {}. They count in the totals, but cannot be replayed.</source>
        <translation>Zeilen ohne Datum: {}. Sie zählen in den Summen, lassen sich aber nicht simulieren.</translation>
    </message>
    <message>
        <source>Rows with no time of submission: {}. Each job arrives at the earliest time in its row.</source>
        <translation>Zeilen ohne Einreichzeit: {}. Jeder Job trifft zur frühesten Zeit seiner Zeile ein.</translation>
    </message>
    <message>
        <source>Rows with no partition: {}. Each job goes to the largest partition that it fits.</source>
        <translation>Zeilen ohne Partition: {}. Jeder Job geht in die größte Partition, in die er passt.</translation>
    </message>
    <message>
        <source>Rows with no QOS or no account: {}. Access is not checked by what is missing.</source>
        <translation>Zeilen ohne QOS oder ohne Account: {}. Anhand des Fehlenden wird der Zugang nicht geprüft.</translation>
    </message>
    <message>
        <source>Rows with no user: {}. Fair share cannot tell these jobs apart.</source>
        <translation>Zeilen ohne Nutzer: {}. Fairshare kann diese Jobs nicht unterscheiden.</translation>
    </message>
    <message>
        <source>Rows with no time limit: {}. Each job gets its run time, rounded up to a common limit.</source>
        <translation>Zeilen ohne Zeitlimit: {}. Jeder Job erhält seine Laufzeit, aufgerundet auf ein übliches Limit.</translation>
    </message>
    <message>
        <source>Rows with no memory request: {}. Each job gets its partition&apos;s default.</source>
        <translation>Zeilen ohne angeforderten Arbeitsspeicher: {}. Jeder Job erhält den Standard seiner Partition.</translation>
    </message>
    <message>
        <source>Rows with no state: {}. Those that ran are taken to have completed.</source>
        <translation>Zeilen ohne Status: {}. Gelaufene Jobs gelten als abgeschlossen.</translation>
    </message>
    <message>
        <source>Rows with no elapsed time: {}. It is taken as end minus start, which includes any suspension.</source>
        <translation>Zeilen ohne Laufzeit: {}. Es gilt Ende minus Start, einschließlich etwaiger Unterbrechungen.</translation>
    </message>
    <message>
        <source>Rows that start before their submission: {}. Their wait is taken as zero; check the time zone.</source>
        <translation>Zeilen mit Start vor dem Einreichen: {}. Ihre Wartezeit gilt als null; prüfen Sie die Zeitzone.</translation>
    </message>
    <message>
        <source>Rows that repeat another file&apos;s at another time of day: {}. Each job counts once; check the time zone.</source>
        <translation>Zeilen, die solche einer anderen Datei zu anderer Uhrzeit wiederholen: {}. Jeder Job zählt einmal; prüfen Sie die Zeitzone.</translation>
    </message>
    <message>
        <source>Rows with an id, a name or a list of resources that is cut short: {}. What is left is used, so tasks and GPUs may be missing; sacct -P cuts nothing.</source>
        <translation>Zeilen mit abgeschnittener ID, abgeschnittenem Namen oder abgeschnittener Ressourcenliste: {}. Der Rest wird verwendet, daher können Tasks und GPUs fehlen; sacct -P schneidet nichts ab.</translation>
    </message>
    <message>
        <source>Rows given more CPUs than they asked for: {}. Each job is replayed with those it was given.</source>
        <translation>Zeilen mit mehr zugeteilten als angeforderten CPUs: {}. Jeder Job wird mit den zugeteilten simuliert.</translation>
    </message>
    <message>
        <source>Components of heterogeneous jobs: {}. Each is replayed as a job of its own.</source>
        <translation>Komponenten heterogener Jobs: {}. Jede wird als eigener Job simuliert.</translation>
    </message>
    <message>
        <source>Rows with a dependency other than on all of some jobs&apos; starts or ends: {}. Each job is held until it was recorded as eligible.</source>
        <translation>Zeilen mit anderer Abhängigkeit als vom Start oder Ende aller genannten Jobs: {}. Jeder Job wird zurückgehalten, bis er laut Aufzeichnung startberechtigt war.</translation>
    </message>
    <message>
        <source>This makes more jobs than the limit of {}.</source>
        <translation>Das ergibt mehr als die zulässigen {} Jobs.</translation>
    </message>
    <message>
        <source>Job id</source>
        <translation>Job-ID</translation>
    </message>
    <message>
        <source>As 17, 17_3 or 17.batch. Repeated rows and requeues are found by it.</source>
        <translation>Etwa 17, 17_3 oder 17.batch. Daran werden wiederholte Zeilen und neu eingereihte Jobs erkannt.</translation>
    </message>
    <message>
        <source>Raw job id</source>
        <translation>Rohe Job-ID</translation>
    </message>
    <message>
        <source>Used where the job id is missing or cut short.</source>
        <translation>Gilt, wenn die Job-ID fehlt oder abgeschnitten ist.</translation>
    </message>
    <message>
        <source>Array task</source>
        <translation>Array-Task</translation>
    </message>
    <message>
        <source>The index within an array, where the id does not hold it.</source>
        <translation>Der Index im Array, wenn die ID ihn nicht enthält.</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Keeps equal ids from different clusters apart.</source>
        <translation>Hält gleiche IDs verschiedener Cluster auseinander.</translation>
    </message>
    <message>
        <source>Who submitted the job.</source>
        <translation>Wer den Job eingereicht hat.</translation>
    </message>
    <message>
        <source>The group or project that was charged.</source>
        <translation>Die Gruppe oder das Projekt, bei dem abgerechnet wurde.</translation>
    </message>
    <message>
        <source>The partition or queue.</source>
        <translation>Die Partition oder Warteschlange.</translation>
    </message>
    <message>
        <source>The quality of service.</source>
        <translation>Die Dienstgüte (Quality of Service).</translation>
    </message>
    <message>
        <source>Reservation</source>
        <translation>Reservierung</translation>
    </message>
    <message>
        <source>The reservation that the job ran in.</source>
        <translation>Die Reservierung, in der der Job lief.</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>How the job ended, as COMPLETED or CANCELLED.</source>
        <translation>Wie der Job endete, etwa COMPLETED oder CANCELLED.</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>Eingereicht</translation>
    </message>
    <message>
        <source>A date and time, or seconds since 1970.</source>
        <translation>Datum und Uhrzeit oder Sekunden seit 1970.</translation>
    </message>
    <message>
        <source>Eligible</source>
        <translation>Startberechtigt</translation>
    </message>
    <message>
        <source>When holds and dependencies let the job go.</source>
        <translation>Wann Sperren und Abhängigkeiten den Job freigaben.</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>When the job started.</source>
        <translation>Wann der Job startete.</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>When the job ended or was cancelled.</source>
        <translation>Wann der Job endete oder abgebrochen wurde.</translation>
    </message>
    <message>
        <source>From submission to start, where there is no start.</source>
        <translation>Vom Einreichen bis zum Start, wenn der Start fehlt.</translation>
    </message>
    <message>
        <source>Run time</source>
        <translation>Laufzeit</translation>
    </message>
    <message>
        <source>Wall time used. Without it, end minus start.</source>
        <translation>Verbrauchte Walltime. Fehlt sie, gilt Ende minus Start.</translation>
    </message>
    <message>
        <source>Suspended</source>
        <translation>Unterbrochen</translation>
    </message>
    <message>
        <source>Taken off end minus start, where there is no run time.</source>
        <translation>Wird von Ende minus Start abgezogen, wenn die Laufzeit fehlt.</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>Wall time asked for.</source>
        <translation>Angeforderte Walltime.</translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation>CPUs</translation>
    </message>
    <message>
        <source>Allocated, over all nodes.</source>
        <translation>Zugeteilt, über alle Knoten.</translation>
    </message>
    <message>
        <source>How many were allocated.</source>
        <translation>Wie viele zugeteilt wurden.</translation>
    </message>
    <message>
        <source>Allocated TRES</source>
        <translation>Zugeteilte TRES</translation>
    </message>
    <message>
        <source>As cpu=16,mem=32G,node=2,gres/gpu=4.</source>
        <translation>Etwa cpu=16,mem=32G,node=2,gres/gpu=4.</translation>
    </message>
    <message>
        <source>Allocated GRES</source>
        <translation>Zugeteilte GRES</translation>
    </message>
    <message>
        <source>As gpu:4, over all nodes.</source>
        <translation>Etwa gpu:4, über alle Knoten.</translation>
    </message>
    <message>
        <source>Node list</source>
        <translation>Knotenliste</translation>
    </message>
    <message>
        <source>CPUs asked for</source>
        <translation>Angeforderte CPUs</translation>
    </message>
    <message>
        <source>Over all nodes. Without it, those allocated.</source>
        <translation>Über alle Knoten. Sonst gelten die zugeteilten.</translation>
    </message>
    <message>
        <source>Nodes asked for</source>
        <translation>Angeforderte Knoten</translation>
    </message>
    <message>
        <source>Without it, those allocated.</source>
        <translation>Sonst gelten die zugeteilten.</translation>
    </message>
    <message>
        <source>Memory asked for</source>
        <translation>Angeforderter RAM</translation>
    </message>
    <message>
        <source>For the whole job; per CPU or per node if it ends in c or n.</source>
        <translation>Für den ganzen Job; je CPU oder je Knoten, wenn der Wert auf c oder n endet.</translation>
    </message>
    <message>
        <source>Requested TRES</source>
        <translation>Angeforderte TRES</translation>
    </message>
    <message>
        <source>Requested GRES</source>
        <translation>Angeforderte GRES</translation>
    </message>
    <message>
        <source>As gpu:a100:2, for each node.</source>
        <translation>Etwa gpu:a100:2, für jeden Knoten.</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Constraints</translation>
    </message>
    <message>
        <source>The node features asked for.</source>
        <translation>Die angeforderten Features der Knoten.</translation>
    </message>
    <message>
        <source>Submit line</source>
        <translation>Befehlszeile</translation>
    </message>
    <message>
        <source>The sbatch, salloc or srun command.</source>
        <translation>Der Aufruf von sbatch, salloc oder srun.</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>MiB</source>
        <translation>MiB</translation>
    </message>
    <message>
        <source>GiB</source>
        <translation>GiB</translation>
    </message>
    <message>
        <source>KiB</source>
        <translation>KiB</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>There is no column “{}” to read as {}.</source>
        <translation>Es gibt keine Spalte „{}“, die sich als {} lesen ließe.</translation>
    </message>
    <message>
        <source>“{}” is not a unit for {}.</source>
        <translation>„{}“ ist keine Einheit für {}.</translation>
    </message>
    <message>
        <source>“{}” is not FIELD=HEADING with one of these fields: {}.</source>
        <translation>„{}“ hat nicht die Form FELD=ÜBERSCHRIFT mit einem dieser Felder: {}.</translation>
    </message>
    <message>
        <source>No column was found for: {}. Export the jobs again with these, or say which columns hold them (--column {}=HEADING).</source>
        <translation>Keine Spalte gefunden für: {}. Exportieren Sie die Jobs erneut mit diesen Angaben, oder nennen Sie die Spalten, die sie enthalten (--column {}=ÜBERSCHRIFT).</translation>
    </message>
    <message>
        <source>An array index is above the limit of {}.</source>
        <translation>Ein Array-Index liegt über dem Höchstwert {}.</translation>
    </message>
    <message>
        <source>{} is not a whole number.</source>
        <translation>{} ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>{} is above the limit of {}.</source>
        <translation>{} liegt über dem Höchstwert {}.</translation>
    </message>
    <message>
        <source>{} has a fraction but no unit; give the column&apos;s unit (--column &quot;{}={}:days&quot;, or hours, minutes or seconds).</source>
        <translation>{} hat Nachkommastellen, aber keine Einheit; geben Sie die Einheit der Spalte an (--column &quot;{}={}:days&quot;, oder hours, minutes oder seconds).</translation>
    </message>
    <message>
        <source>{} is not a duration.</source>
        <translation>{} ist keine Dauer.</translation>
    </message>
    <message>
        <source>{} is not a time from 1970 to 2199.</source>
        <translation>{} ist kein Zeitpunkt von 1970 bis 2199.</translation>
    </message>
    <message>
        <source>{} has lost digits; save the column as whole numbers.</source>
        <translation>{} hat Ziffern verloren; speichern Sie die Spalte als ganze Zahlen.</translation>
    </message>
    <message>
        <source>{} is not a date and time.</source>
        <translation>{} ist kein Datum mit Uhrzeit.</translation>
    </message>
    <message>
        <source>{} may have the day or the month first; say which (--date-order dmy or mdy).</source>
        <translation>{} kann mit dem Tag oder dem Monat beginnen; geben Sie die Reihenfolge an (--date-order dmy oder mdy).</translation>
    </message>
    <message>
        <source>{} is not a job state.</source>
        <translation>{} ist kein Jobstatus.</translation>
    </message>
    <message>
        <source>{} is not an amount of memory.</source>
        <translation>{} ist keine Speichergröße.</translation>
    </message>
    <message>
        <source>{} is not a list of resources such as cpu=4,mem=8G,node=1.</source>
        <translation>{} ist keine Ressourcenliste wie cpu=4,mem=8G,node=1.</translation>
    </message>
    <message>
        <source>{} is not a list of resources such as gpu:a100:2.</source>
        <translation>{} ist keine Ressourcenliste wie gpu:a100:2.</translation>
    </message>
    <message>
        <source>“{:.60}” in the column {}</source>
        <translation>„{:.60}“ in der Spalte {}</translation>
    </message>
    <message>
        <source>{} is cut short by a narrow column; export the jobs again with sacct -P.</source>
        <translation>{} ist durch eine zu schmale Spalte abgeschnitten; exportieren Sie die Jobs erneut mit sacct -P.</translation>
    </message>
    <message>
        <source>The row has no run time, nor a start and an end.</source>
        <translation>Die Zeile hat weder eine Laufzeit noch Start und Ende.</translation>
    </message>
    <message>
        <source>The row has no run time, and its end does not follow its start. Is the time zone right?</source>
        <translation>Die Zeile hat keine Laufzeit, und ihr Ende liegt nicht nach ihrem Start. Stimmt die Zeitzone?</translation>
    </message>
    <message>
        <source>The row has no time of submission.</source>
        <translation>Die Zeile hat keine Einreichzeit.</translation>
    </message>
    <message>
        <source>The job waits for more than {} years.</source>
        <translation>Der Job wartet länger als {} Jahre.</translation>
    </message>
    <message>
        <source>The job&apos;s record is longer than the limit of 16 MiB.</source>
        <translation>Der Datensatz des Jobs ist länger als die zulässigen 16 MiB.</translation>
    </message>
    <message>
        <source>The JSON is cut short: it ends with brackets or quotes left open.</source>
        <translation>Das JSON ist abgeschnitten: Am Ende sind Klammern oder Anführungszeichen offen.</translation>
    </message>
    <message>
        <source>There is no time zone “{}”. Give a name such as Europe/Zurich or UTC.</source>
        <translation>Es gibt keine Zeitzone „{}“. Geben Sie einen Namen wie Europe/Zurich oder UTC an.</translation>
    </message>
    <message>
        <source>This is not a record of the form time;type;id;values.</source>
        <translation>Das ist kein Datensatz der Form Zeit;Typ;ID;Werte.</translation>
    </message>
    <message>
        <source>No job in it has ended. {}</source>
        <translation>Kein Job darin ist beendet. {}</translation>
    </message>
    <message>
        <source>job steps, which are part of their jobs</source>
        <translation>Jobschritte, die zu ihren Jobs gehören</translation>
    </message>
    <message>
        <source>repeats of another row</source>
        <translation>Wiederholungen einer anderen Zeile</translation>
    </message>
    <message>
        <source>further attempts of requeued jobs, whose hours still count</source>
        <translation>weitere Versuche neu eingereihter Jobs, deren Stunden trotzdem zählen</translation>
    </message>
    <message>
        <source>jobs that were still running</source>
        <translation>Jobs, die noch liefen</translation>
    </message>
    <message>
        <source>jobs that were still waiting</source>
        <translation>Jobs, die noch warteten</translation>
    </message>
    <message>
        <source>jobs that never ran</source>
        <translation>Jobs, die nie liefen</translation>
    </message>
    <message>
        <source>events other than the end of a job</source>
        <translation>andere Ereignisse als das Ende eines Jobs</translation>
    </message>
    <message>
        <source>titles, totals and other lines that are not rows</source>
        <translation>Titel, Summen und andere Zeilen ohne Job</translation>
    </message>
    <message>
        <source>rows that cannot be read</source>
        <translation>unlesbare Zeilen</translation>
    </message>
    <message>
        <source>{}, line {}</source>
        <translation>{}, Zeile {}</translation>
    </message>
    <message>
        <source>{}, lines {}</source>
        <translation>{}, Zeilen {}</translation>
    </message>
    <message>
        <source>Rows read: {}. Jobs that started and ended: {}, with {} core-hours and {} GPU-hours.</source>
        <translation>Gelesene Zeilen: {}. Gestartete und beendete Jobs: {}, mit {} Kernstunden und {} GPU-Stunden.</translation>
    </message>
    <message>
        <source>Jobs cancelled in the queue, kept as demand that gave up: {}.</source>
        <translation>In der Warteschlange abgebrochene Jobs, behalten als aufgegebener Bedarf: {}.</translation>
    </message>
    <message>
        <source>Left out as {}: {} ({}).</source>
        <translation>Ausgelassen als {}: {} ({}).</translation>
    </message>
    <message>
        <source>The row does not say how many CPUs the job had.</source>
        <translation>Die Zeile sagt nicht, wie viele CPUs der Job hatte.</translation>
    </message>
    <message>
        <source>The row has no job id.</source>
        <translation>Die Zeile hat keine Job-ID.</translation>
    </message>
    <message>
        <source>The job id {:.40} may have lost digits; save the column as whole numbers.</source>
        <translation>Die Job-ID {:.40} hat womöglich Ziffern verloren; speichern Sie die Spalte als ganze Zahlen.</translation>
    </message>
    <message>
        <source>The array names some of its tasks more than once.</source>
        <translation>Das Array nennt einige seiner Tasks mehrfach.</translation>
    </message>
    <message>
        <source>The job&apos;s JSON is damaged ({}).</source>
        <translation>Das JSON des Jobs ist beschädigt ({}).</translation>
    </message>
    <message>
        <source>This is not a job as sacct --json writes one.</source>
        <translation>Das ist kein Job, wie ihn sacct --json schreibt.</translation>
    </message>
    <message>
        <source>An SWF row has {} fields, but this one has {}.</source>
        <translation>Eine SWF-Zeile hat {} Felder, diese aber {}.</translation>
    </message>
    <message>
        <source>Field {} is “{:.40}”, which is not a number in range.</source>
        <translation>Feld {} ist „{:.40}“ und damit keine Zahl im zulässigen Bereich.</translation>
    </message>
    <message>
        <source>The submit time is missing or out of range.</source>
        <translation>Die Einreichzeit fehlt oder liegt außerhalb des zulässigen Bereichs.</translation>
    </message>
    <message>
        <source>The wait or run time is longer than the limit of {}.</source>
        <translation>Die Warte- oder Laufzeit überschreitet den Höchstwert ({}).</translation>
    </message>
    <message>
        <source>The job has more processors than the limit of {}.</source>
        <translation>Der Job hat mehr als die zulässigen {} Prozessoren.</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Prozessor</translation>
    </message>
    <message>
        <source>Processors</source>
        <translation>Prozessoren</translation>
    </message>
    <message>
        <source>{} does not give its machine&apos;s size, which is taken as the widest job&apos;s: {}.</source>
        <translation>{} nennt die Größe der Maschine nicht; angenommen wird die des größten Jobs: {}.</translation>
    </message>
    <message>
        <source>Its machine has more processors than the limit of {}.</source>
        <translation>Die Maschine hat mehr als die zulässigen {} Prozessoren.</translation>
    </message>
    <message>
        <source>{} as {}</source>
        <translation>{} als {}</translation>
    </message>
    <message>
        <source>{} as {} (bare numbers in {})</source>
        <translation>{} als {} (bloße Zahlen in {})</translation>
    </message>
    <message>
        <source>Columns were guessed from their headings: {}.</source>
        <translation>Die Spalten wurden aus ihren Überschriften erschlossen: {}.</translation>
    </message>
    <message>
        <source>The table has {} columns, but this row has {}.</source>
        <translation>Die Tabelle hat {} Spalten, diese Zeile aber {}.</translation>
    </message>
    <message>
        <source>This is not a job history of a known kind, nor a table.</source>
        <translation>Das ist weder eine Jobhistorie bekannter Art noch eine Tabelle.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The line is longer than the limit of 1 MiB.</source>
        <translation>Die Zeile ist länger als die zulässigen 1 MiB.</translation>
    </message>
    <message>
        <source>It is cut short, damaged or unreadable ({}).</source>
        <translation>Die Datei ist abgeschnitten, beschädigt oder unlesbar ({}).</translation>
    </message>
    <message>
        <source>It is cut short, damaged or unreadable.</source>
        <translation>Die Datei ist abgeschnitten, beschädigt oder unlesbar.</translation>
    </message>
    <message>
        <source>At “{}”: {}</source>
        <translation>Bei „{}“: {}</translation>
    </message>
    <message>
        <source>There is no such key.</source>
        <translation>Diesen Schlüssel gibt es nicht.</translation>
    </message>
    <message>
        <source>It must be a list.</source>
        <translation>Hier muss eine Liste stehen.</translation>
    </message>
    <message>
        <source>It is the wrong kind of value.</source>
        <translation>Der Wert ist von der falschen Art.</translation>
    </message>
    <message>
        <source>There is no such field.</source>
        <translation>Dieses Feld gibt es nicht.</translation>
    </message>
    <message>
        <source>Each item needs an id of its own, made of letters, digits, dashes and underscores.</source>
        <translation>Jeder Eintrag braucht eine eigene ID aus Buchstaben, Ziffern, Binde- und Unterstrichen.</translation>
    </message>
    <message>
        <source>It must be an object.</source>
        <translation>Hier muss ein Objekt stehen.</translation>
    </message>
    <message>
        <source>It must change by a whole number.</source>
        <translation>Die Änderung muss eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>It must be measured, quoted or assumed.</source>
        <translation>Hier muss measured, quoted oder assumed stehen.</translation>
    </message>
    <message>
        <source>It was saved by a newer version of Corehour (format {}; this version reads format {}). Update Corehour to open it.</source>
        <translation>Die Datei stammt von einer neueren Corehour-Version (Format {}; diese Version liest Format {}). Aktualisieren Sie Corehour, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>It is nested more deeply than any plan.</source>
        <translation>Die Datei ist tiefer verschachtelt als jeder Plan.</translation>
    </message>
    <message>
        <source>This is not a Corehour plan: it has no “corehourFormat”.</source>
        <translation>Das ist kein Corehour-Plan: „corehourFormat“ fehlt.</translation>
    </message>
    <message>
        <source>This is not a valid plan in JSON: {}</source>
        <translation>Das ist kein gültiger Plan in JSON: {}</translation>
    </message>
    <message>
        <source>“{}” does not come to a whole number.</source>
        <translation>„{}“ ergibt keine ganze Zahl.</translation>
    </message>
    <message>
        <source>“{}” is not a number of zero or more.</source>
        <translation>„{}“ ist keine Zahl ab null.</translation>
    </message>
    <message>
        <source>“{}” needs a unit.</source>
        <translation>„{}“ braucht eine Einheit.</translation>
    </message>
    <message>
        <source>“{}” is no unit of this.</source>
        <translation>„{}“ ist hierfür keine Einheit.</translation>
    </message>
    <message>
        <source>“{}” needs a unit, such as GB.</source>
        <translation>„{}“ braucht eine Einheit, etwa GB.</translation>
    </message>
    <message>
        <source>“{}” is not the project&apos;s currency, {}. Convert the prices first.</source>
        <translation>„{}“ ist nicht die Währung des Projekts, {}. Rechnen Sie die Preise zuerst um.</translation>
    </message>
    <message>
        <source>“{}” is not a date such as 2026-03-01.</source>
        <translation>„{}“ ist kein Datum wie 2026-03-01.</translation>
    </message>
    <message>
        <source>“{}” is not a number above zero. Put any unit in the heading, in brackets.</source>
        <translation>„{}“ ist keine Zahl über null. Eine Einheit gehört in Klammern in die Überschrift.</translation>
    </message>
    <message>
        <source>A benchmark&apos;s result must be above zero.</source>
        <translation>Das Ergebnis eines Benchmarks muss über null liegen.</translation>
    </message>
    <message>
        <source>This quote has no name.</source>
        <translation>Dieses Angebot hat keinen Namen.</translation>
    </message>
    <message>
        <source>The price of a pack needs the pack&apos;s size.</source>
        <translation>Zum Preis eines Pakets gehört die Paketgröße.</translation>
    </message>
    <message>
        <source>This is too large for quotes, of which there may be {} at a time.</source>
        <translation>Das ist zu groß für Angebote; höchstens {} auf einmal sind möglich.</translation>
    </message>
    <message>
        <source>“{}” and “{}” say the same thing. Rename one of them.</source>
        <translation>„{}“ und „{}“ bedeuten dasselbe. Benennen Sie eines davon um.</translation>
    </message>
    <message>
        <source>No heading says which node type a quote is for. Call one “Name”.</source>
        <translation>Keine Überschrift sagt, für welchen Knotentyp ein Angebot gilt. Nennen Sie eine „Name“.</translation>
    </message>
    <message>
        <source>There are no headings of quotes here, such as “Name” and “Price”.</source>
        <translation>Hier stehen keine Überschriften von Angeboten, etwa „Name“ und „Preis“.</translation>
    </message>
    <message>
        <source>It has more cells than there are headings. A number with a comma needs quote marks.</source>
        <translation>Die Zeile hat mehr Zellen, als es Überschriften gibt. Eine Zahl mit Komma braucht Anführungszeichen.</translation>
    </message>
    <message>
        <source>There are headings, but no quotes.</source>
        <translation>Es gibt Überschriften, aber keine Angebote.</translation>
    </message>
    <message>
        <source>There is no node type “{}” to hold the benchmarks against.</source>
        <translation>Es gibt keinen Knotentyp „{}“, mit dem sich die Benchmarks vergleichen ließen.</translation>
    </message>
    <message>
        <source>Name the node type that the benchmarks are held against, as in a column “Against”.</source>
        <translation>Nennen Sie den Knotentyp, mit dem die Benchmarks verglichen werden, etwa in einer Spalte „Referenz“.</translation>
    </message>
    <message>
        <source>A time needs that of “{}” too, as one more quote of that name.</source>
        <translation>Zu einer Zeit gehört auch die von „{}“, als weiteres Angebot dieses Namens.</translation>
    </message>
    <message>
        <source>The jobs of “{}” use GPUs, so both “{}” and “{}” must have some.</source>
        <translation>Die Jobs von „{}“ nutzen GPUs, daher müssen sowohl „{}“ als auch „{}“ welche haben.</translation>
    </message>
    <message>
        <source>The quote of {}.</source>
        <translation>Angebot von {}.</translation>
    </message>
    <message>
        <source>From the benchmark results in the quote of {}.</source>
        <translation>Aus den Benchmark-Ergebnissen im Angebot von {}.</translation>
    </message>
    <message>
        <source>The project has no node type “{}”, and a new one needs its cores and memory.</source>
        <translation>Das Projekt hat keinen Knotentyp „{}“, und ein neuer braucht Kerne und Arbeitsspeicher.</translation>
    </message>
    <message>
        <source>“{}” has GPUs. Give a quote without them another name.</source>
        <translation>„{}“ hat GPUs. Geben Sie einem Angebot ohne GPUs einen anderen Namen.</translation>
    </message>
    <message>
        <source>Say how many GPUs it has, as in “4 × {}”.</source>
        <translation>Geben Sie die Zahl der GPUs an, etwa „4 × {}“.</translation>
    </message>
    <message>
        <source>“{}” has GPUs of several models, so edit them in its form.</source>
        <translation>„{}“ hat GPUs mehrerer Modelle; bearbeiten Sie sie daher in seinem Formular.</translation>
    </message>
    <message>
        <source>Its speed for “{}” comes to {}. {}</source>
        <translation>Die Geschwindigkeit für „{}“ ergibt {}. {}</translation>
    </message>
    <message>
        <source>Speed for {}</source>
        <translation>Geschwindigkeit für {}</translation>
    </message>
    <message>
        <source>{}, in {}</source>
        <translation>{}, in {}</translation>
    </message>
    <message>
        <source>{} (new)</source>
        <translation>{} (neu)</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Keine Änderung</translation>
    </message>
    <message>
        <source>“{}”</source>
        <translation>„{}“</translation>
    </message>
    <message>
        <source>Not read: {}.</source>
        <translation>Nicht gelesen: {}.</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>noch keine</translation>
    </message>
    <message>
        <source>A benchmark&apos;s heading is a job class followed by “time” or “speed”. The project&apos;s classes: {}.</source>
        <translation>Die Überschrift eines Benchmarks ist eine Jobklasse, gefolgt von „Laufzeit“ oder „Geschwindigkeit“. Die Klassen des Projekts: {}.</translation>
    </message>
    <message>
        <source>There are two quotes for “{}”. Give each a name of its own.</source>
        <translation>Für „{}“ gibt es zwei Angebote. Geben Sie jedem einen eigenen Namen.</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Quoted</source>
        <translation>Laut Angebot</translation>
    </message>
    <message>
        <source>“{}” is not a price.</source>
        <translation>„{}“ ist kein Preis.</translation>
    </message>
    <message>
        <source>“{}” is not in the project&apos;s currency, {}. Convert it first.</source>
        <translation>„{}“ ist nicht in der Währung des Projekts, {}. Rechnen Sie den Preis zuerst um.</translation>
    </message>
    <message>
        <source>“{}” is not a price: “{}” is neither a digit nor the currency, {}.</source>
        <translation>„{}“ ist kein Preis: „{}“ ist weder eine Ziffer noch die Währung, {}.</translation>
    </message>
    <message>
        <source>“{}” is too large for a price.</source>
        <translation>„{}“ ist zu groß für einen Preis.</translation>
    </message>
    <message>
        <source>This is neither a job history nor a description of a cluster.</source>
        <translation>Das ist weder eine Jobhistorie noch die Beschreibung eines Clusters.</translation>
    </message>
    <message>
        <source>It cannot be written: {}.</source>
        <translation>Schreiben nicht möglich: {}.</translation>
    </message>
    <message>
        <source>The folder cannot be made: {}.</source>
        <translation>Der Ordner lässt sich nicht anlegen: {}.</translation>
    </message>
    <message>
        <source>“{}” is not a number.</source>
        <translation>„{}“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>“{}” may have three decimals or be in thousands. Write it with four decimals, or without the mark.</source>
        <translation>„{}“ kann drei Nachkommastellen oder ein Tausendertrennzeichen haben. Schreiben Sie die Zahl mit vier Nachkommastellen oder ohne das Zeichen.</translation>
    </message>
    <message>
        <source>The workbook cannot be put together: {}</source>
        <translation>Die Arbeitsmappe lässt sich nicht erstellen: {}</translation>
    </message>
    <message>
        <source>Nothing can be written in this folder. It may be read-only, or its disk full.</source>
        <translation>In diesen Ordner lässt sich nichts schreiben. Womöglich ist er schreibgeschützt oder der Datenträger voll.</translation>
    </message>
    <message>
        <source>This is not the folder of a job array: it has no readable {}.</source>
        <translation>Das ist nicht der Ordner eines Job-Arrays: {} fehlt oder ist unlesbar.</translation>
    </message>
    <message>
        <source>The folder is not empty. Choose a new one, so that no result is lost or mixed up.</source>
        <translation>Der Ordner ist nicht leer. Wählen Sie einen neuen, damit kein Ergebnis verloren geht oder verwechselt wird.</translation>
    </message>
    <message>
        <source>There is no task {}: this study has tasks 1 to {}.</source>
        <translation>Es gibt keinen Task {}: Diese Studie hat die Tasks 1 bis {}.</translation>
    </message>
    <message>
        <source>The study&apos;s project was changed, or written by another version of Corehour. Write the job array again.</source>
        <translation>Das Projekt der Studie wurde geändert oder stammt von einer anderen Corehour-Version. Schreiben Sie das Job-Array neu.</translation>
    </message>
    <message>
        <source>This job array was made for other jobs than the project now holds.</source>
        <translation>Dieses Job-Array wurde für andere Jobs erstellt, als das Projekt jetzt enthält.</translation>
    </message>
    <message>
        <source>Tasks merged: {} of {}. New results: {}.</source>
        <translation>Übernommene Tasks: {} von {}. Neue Ergebnisse: {}.</translation>
    </message>
    <message>
        <source>Run the missing ones again, in the study&apos;s folder, with: sbatch --array={} {}</source>
        <translation>Starten Sie die fehlenden im Ordner der Studie erneut mit: sbatch --array={} {}</translation>
    </message>
    <message>
        <source>The file is damaged: its jobs or results are not as they were saved.</source>
        <translation>Die Datei ist beschädigt: Ihre Jobs oder Ergebnisse sind nicht mehr so, wie sie gespeichert wurden.</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>Login</translation>
    </message>
    <message>
        <source>Another program is using the file.</source>
        <translation>Ein anderes Programm verwendet die Datei.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation>Die Datei oder ihr Ordner ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>The disk refused. It may be full or failing, or your quota may be used up.</source>
        <translation>Der Datenträger meldet einen Fehler. Womöglich ist er voll oder defekt, oder Ihre Quota ist ausgeschöpft.</translation>
    </message>
    <message>
        <source>The file is damaged or cut short.</source>
        <translation>Die Datei ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Der Datenträger ist voll.</translation>
    </message>
    <message>
        <source>The file cannot be opened. Check that its folder exists and may be written to.</source>
        <translation>Die Datei lässt sich nicht öffnen. Prüfen Sie, ob ihr Ordner existiert und beschreibbar ist.</translation>
    </message>
    <message>
        <source>This is not a Corehour project.</source>
        <translation>Das ist kein Corehour-Projekt.</translation>
    </message>
    <message>
        <source>The database reports: {}</source>
        <translation>Die Datenbank meldet: {}</translation>
    </message>
    <message>
        <source>This is not an ordinary file.</source>
        <translation>Das ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>The file is read-only.</source>
        <translation>Die Datei ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>Its folder is read-only.</source>
        <translation>Ihr Ordner ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>This table has no column “{:.60}”. Rename it or leave it out.</source>
        <translation>Diese Tabelle hat keine Spalte „{:.60}“. Benennen Sie sie um oder lassen Sie sie weg.</translation>
    </message>
    <message>
        <source>The column “{}” is there twice.</source>
        <translation>Die Spalte „{}“ kommt doppelt vor.</translation>
    </message>
    <message>
        <source>There is no “{:.60}” under “{}”.</source>
        <translation>„{:.60}“ gibt es unter „{}“ nicht.</translation>
    </message>
    <message>
        <source>There are more rows than the table has from here on. To add rows, copy their names too.</source>
        <translation>Es sind mehr Zeilen, als die Tabelle ab hier hat. Um Zeilen hinzuzufügen, kopieren Sie auch ihre Namen.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Row {} has no name.</source>
        <translation>Zeile {} hat keinen Namen.</translation>
    </message>
    <message>
        <source>Row {}: “{:.60}” is there twice.</source>
        <translation>Zeile {}: „{:.60}“ kommt zweimal vor.</translation>
    </message>
    <message>
        <source>Row {}: there is no column for “{:.60}”.</source>
        <translation>Zeile {}: Für „{:.60}“ gibt es keine Spalte.</translation>
    </message>
    <message>
        <source>Row {}, {}: {}</source>
        <translation>Zeile {}, {}: {}</translation>
    </message>
    <message>
        <source>“{:.60}” is not a count and a name, such as 4 × a100.</source>
        <translation>„{:.60}“ ist keine Anzahl mit Namen wie 4 × a100.</translation>
    </message>
    <message>
        <source>Paste at most {} rows at a time.</source>
        <translation>Fügen Sie höchstens {} Zeilen auf einmal ein.</translation>
    </message>
    <message>
        <source>The clipboard holds no rows. Copy some cells in a spreadsheet first.</source>
        <translation>Die Zwischenablage enthält keine Zeilen. Kopieren Sie zuerst Zellen in einer Tabellenkalkulation.</translation>
    </message>
    <message>
        <source>Row {} looks like a total or a note. Leave it out.</source>
        <translation>Zeile {} sieht nach einer Summe oder Anmerkung aus. Lassen Sie sie weg.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>You may not read this file.</source>
        <translation>Sie dürfen diese Datei nicht lesen.</translation>
    </message>
    <message>
        <source>Another program has changed the file since it was opened.</source>
        <translation>Ein anderes Programm hat die Datei seit dem Öffnen geändert.</translation>
    </message>
    <message>
        <source>The plan is whole, but the jobs are lost. Import or generate them again.</source>
        <translation>Der Plan ist unversehrt, aber die Jobs sind verloren. Importieren oder erzeugen Sie sie erneut.</translation>
    </message>
    <message>
        <source>The plan and the jobs are whole, but some results are lost. Simulating makes them again.</source>
        <translation>Plan und Jobs sind unversehrt, aber einige Ergebnisse sind verloren. Eine Simulation erzeugt sie neu.</translation>
    </message>
    <message>
        <source>The plan, the jobs and the results could all be read.</source>
        <translation>Plan, Jobs und Ergebnisse ließen sich vollständig lesen.</translation>
    </message>
    <message>
        <source>The file is damaged. {}</source>
        <translation>Die Datei ist beschädigt. {}</translation>
    </message>
    <message>
        <source>corehour-cli is changing it (process {} on {}). Try again when that has finished.</source>
        <translation>corehour-cli ändert die Datei gerade (Prozess {} auf {}). Versuchen Sie es danach erneut.</translation>
    </message>
    <message>
        <source>It is open in a Corehour window (process {} on {}). Close it there first. If that window is gone, delete the hidden file “{}” beside the project.</source>
        <translation>Die Datei ist in einem Corehour-Fenster geöffnet (Prozess {} auf {}). Schließen Sie sie zuerst dort. Gibt es dieses Fenster nicht mehr, löschen Sie die versteckte Datei „{}“ neben dem Projekt.</translation>
    </message>
    <message>
        <source>The file was not whole when it was opened.</source>
        <translation>Die Datei war beim Öffnen beschädigt.</translation>
    </message>
    <message>
        <source>The jobs come from {}.</source>
        <translation>Die Jobs stammen aus {}.</translation>
    </message>
    <message>
        <source>Jobs of the partition {} are sent to “{}” instead.</source>
        <translation>Jobs der Partition {} gehen stattdessen an „{}“.</translation>
    </message>
    <message>
        <source>Only some are replayed: from {} until {}; partitions: {}; accounts: {}.</source>
        <translation>Nur ein Teil wird simuliert: von {} bis {}; Partitionen: {}; Accounts: {}.</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Option {}</source>
        <translation>Variante {}</translation>
    </message>
    <message>
        <source>There is no job to replay. Check the workload and its filter.</source>
        <translation>Es gibt keinen Job zu simulieren. Prüfen Sie den Workload und seinen Filter.</translation>
    </message>
    <message>
        <source>The cluster was first taken from the log&apos;s header, with a one-core node for each processor. The header gives no memory, so that figure is a stand-in and is not counted.</source>
        <translation>Der Cluster wurde zunächst dem Kopf des Logs entnommen, mit einem Knoten mit einem Kern je Prozessor. Der Kopf nennt keinen Arbeitsspeicher; dieser Wert ist daher ein Platzhalter und wird nicht berücksichtigt.</translation>
    </message>
    <message>
        <source>This history replaces the one from {}. To have both, import their files together.</source>
        <translation>Diese Historie ersetzt die aus {}. Um beide zu behalten, importieren Sie ihre Dateien gemeinsam.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Rows read</source>
        <translation>Gelesene Zeilen</translation>
    </message>
    <message>
        <source>Kept: jobs that ran</source>
        <translation>Behalten: gelaufene Jobs</translation>
    </message>
    <message>
        <source>Kept: jobs cancelled while they waited</source>
        <translation>Behalten: beim Warten abgebrochene Jobs</translation>
    </message>
    <message>
        <source>Left out: {}</source>
        <translation>Ausgelassen: {}</translation>
    </message>
    <message>
        <source>Less array tasks that share a row</source>
        <translation>Abzüglich Array-Tasks in gemeinsamer Zeile</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Monat</translation>
    </message>
    <message>
        <source>GPU-hours</source>
        <translation>GPU-Stunden</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>{} holds a pattern with *, which no pseudonym matches. List the accounts instead.</source>
        <translation>{} enthält ein Muster mit *, auf das kein Pseudonym passt. Führen Sie stattdessen die Accounts auf.</translation>
    </message>
    <message>
        <source>These QOS have no priority or limits: {}.</source>
        <translation>Diese QOS haben weder Priorität noch Limits: {}.</translation>
    </message>
    <message>
        <source>These settings affect scheduling and are not modelled: {}.</source>
        <translation>Diese Einstellungen beeinflussen das Scheduling und sind nicht modelliert: {}.</translation>
    </message>
    <message>
        <source>There is no template “{}”. Choose {} or one of: {}.</source>
        <translation>Es gibt keine Vorlage „{}“. Wählen Sie {} oder eine von diesen: {}.</translation>
    </message>
    <message>
        <source>The file is damaged, and its plan cannot be read.</source>
        <translation>Die Datei ist beschädigt, und ihr Plan lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>The plan holds a value that could not be read again. {}</source>
        <translation>Der Plan enthält einen Wert, der sich nicht wieder einlesen ließe. {}</translation>
    </message>
    <message>
        <source>The baseline has changed since it was simulated. Start again.</source>
        <translation>Die Ausgangslage hat sich seit der Simulation geändert. Beginnen Sie erneut.</translation>
    </message>
    <message>
        <source>A range takes from 2 to {} steps, as in 0..32/9.</source>
        <translation>Ein Bereich hat 2 bis {} Schritte, wie in 0..32/9.</translation>
    </message>
    <message>
        <source>Only numbers make a range. List the values instead.</source>
        <translation>Nur Zahlen bilden einen Bereich. Zählen Sie die Werte stattdessen auf.</translation>
    </message>
    <message>
        <source>Give some values, as in 0, 8, 16 or 0..32.</source>
        <translation>Geben Sie Werte an, etwa 0, 8, 16 oder 0..32.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Parameterstudie</translation>
    </message>
    <message>
        <source>There is no field “{}”.</source>
        <translation>Es gibt kein Feld „{}“.</translation>
    </message>
    <message>
        <source>A sweep takes one field, or two different ones.</source>
        <translation>Eine Parameterstudie braucht ein Feld oder zwei verschiedene.</translation>
    </message>
    <message>
        <source>This makes {} points; a sweep takes at most {}.</source>
        <translation>Das ergibt {} Punkte; eine Parameterstudie erlaubt höchstens {}.</translation>
    </message>
    <message>
        <source>At {}: {}</source>
        <translation>Bei {}: {}</translation>
    </message>
    <message>
        <source>Whole-life cost</source>
        <translation>Gesamtkosten</translation>
    </message>
    <message>
        <source>[user {}]</source>
        <translation>[Nutzer {}]</translation>
    </message>
    <message>
        <source>[account {}]</source>
        <translation>[Account {}]</translation>
    </message>
    <message numerus="yes">
        <source>The jobs are generated, not recorded: {1} over {0} week.</source>
        <translation>
            <numerusform>Die Jobs sind erzeugt, nicht aufgezeichnet: {1} in {0} Woche.</numerusform>
            <numerusform>Die Jobs sind erzeugt, nicht aufgezeichnet: {1} in {0} Wochen.</numerusform>
        </translation>
        <extra-po-msgid_plural>The jobs are generated, not recorded: {1} over {0} weeks.</extra-po-msgid_plural>
    </message>
    <message numerus="yes">
        <source>They ask for {1} of the baseline&apos;s {0} core.</source>
        <translation>
            <numerusform>Sie fordern {1} von {0} Kern der Ausgangslage an.</numerusform>
            <numerusform>Sie fordern {1} der {0} Kerne der Ausgangslage an.</numerusform>
        </translation>
        <extra-po-msgid_plural>They ask for {1} of the baseline&apos;s {0} cores.</extra-po-msgid_plural>
    </message>
    <message>
        <source>no limit</source>
        <translation>kein Limit</translation>
    </message>
    <message>
        <source>The longest time limit of a job.</source>
        <translation>Das längste Zeitlimit eines Jobs.</translation>
    </message>
    <message>
        <source>The most cores of a job.</source>
        <translation>Höchstens so viele Kerne je Job.</translation>
    </message>
    <message>
        <source>The most memory of a job.</source>
        <translation>Höchstens so viel Arbeitsspeicher je Job.</translation>
    </message>
    <message>
        <source>The most GPUs of a job.</source>
        <translation>Höchstens so viele GPUs je Job.</translation>
    </message>
    <message>
        <source>The most nodes of a job.</source>
        <translation>Höchstens so viele Knoten je Job.</translation>
    </message>
    <message>
        <source>Running jobs</source>
        <translation>Laufende Jobs</translation>
    </message>
    <message>
        <source>The most jobs running at once.</source>
        <translation>Höchstens so viele Jobs laufen zugleich.</translation>
    </message>
    <message>
        <source>The most cores in use at once.</source>
        <translation>Höchstens so viele Kerne sind zugleich belegt.</translation>
    </message>
    <message>
        <source>The most memory in use at once.</source>
        <translation>Höchstens so viel Arbeitsspeicher ist zugleich belegt.</translation>
    </message>
    <message>
        <source>The most GPUs in use at once.</source>
        <translation>Höchstens so viele GPUs sind zugleich belegt.</translation>
    </message>
    <message>
        <source>The most nodes in use at once.</source>
        <translation>Höchstens so viele Knoten sind zugleich belegt.</translation>
    </message>
    <message>
        <source>As jobs name it.</source>
        <translation>Wie in den Jobs angegeben.</translation>
    </message>
    <message>
        <source>Counts relative to the highest of any QOS.</source>
        <translation>Zählt im Verhältnis zur höchsten aller QOS.</translation>
    </message>
    <message>
        <source>Usage factor</source>
        <translation>Nutzungsfaktor</translation>
    </message>
    <message>
        <source>Multiplies what its jobs count as usage (UsageFactor).</source>
        <translation>Multipliziert die Nutzung, die ihren Jobs angerechnet wird (UsageFactor).</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Limits per job</source>
        <translation>Limits je Job</translation>
    </message>
    <message>
        <source>The most that one job may ask for (MaxWall, MaxTRES).</source>
        <translation>Was ein Job höchstens anfordern darf (MaxWall, MaxTRES).</translation>
    </message>
    <message>
        <source>Limits per user</source>
        <translation>Limits je Nutzer</translation>
    </message>
    <message>
        <source>The most that one user may run at once (MaxJobsPerUser, MaxTRESPerUser).</source>
        <translation>Was ein Nutzer höchstens zugleich belegen darf (MaxJobsPerUser, MaxTRESPerUser).</translation>
    </message>
    <message>
        <source>Limits per account</source>
        <translation>Limits je Account</translation>
    </message>
    <message>
        <source>The most that one account may run at once (MaxJobsPerAccount, MaxTRESPerAccount).</source>
        <translation>Was ein Account höchstens zugleich belegen darf (MaxJobsPerAccount, MaxTRESPerAccount).</translation>
    </message>
    <message>
        <source>Limits on all its jobs</source>
        <translation>Limits für alle ihre Jobs</translation>
    </message>
    <message>
        <source>The most that may run at once with this QOS (GrpJobs, GrpTRES).</source>
        <translation>Was mit dieser QOS höchstens zugleich laufen darf (GrpJobs, GrpTRES).</translation>
    </message>
    <message>
        <source>May preempt</source>
        <translation>Darf verdrängen</translation>
    </message>
    <message>
        <source>Applies when preemption is by QOS (Preempt).</source>
        <translation>Gilt bei Verdrängung nach QOS (Preempt).</translation>
    </message>
    <message>
        <source>Preempted jobs are</source>
        <translation>Verdrängte Jobs werden</translation>
    </message>
    <message>
        <source>Applies when preemption is by QOS (PreemptMode).</source>
        <translation>Gilt bei Verdrängung nach QOS (PreemptMode).</translation>
    </message>
    <message>
        <source>Grace time</source>
        <translation>Schonfrist</translation>
    </message>
    <message>
        <source>How long a preempted job may go on (GraceTime).</source>
        <translation>Wie lange ein verdrängter Job noch weiterlaufen darf (GraceTime).</translation>
    </message>
    <message>
        <source>Of the account or the user, as jobs give it.</source>
        <translation>Des Accounts oder Nutzers, wie in den Jobs angegeben.</translation>
    </message>
    <message>
        <source>Is a user</source>
        <translation>Ist ein Nutzer</translation>
    </message>
    <message>
        <source>A user within the parent account, not an account.</source>
        <translation>Ein Nutzer im übergeordneten Account, selbst kein Account.</translation>
    </message>
    <message>
        <source>Parent account</source>
        <translation>Übergeordneter Account</translation>
    </message>
    <message>
        <source>Its place in the fair-share tree.</source>
        <translation>Sein Platz im Fairshare-Baum.</translation>
    </message>
    <message>
        <source>root</source>
        <translation>root</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>Anteile</translation>
    </message>
    <message>
        <source>Its claim on the cluster, relative to its siblings (Fairshare).</source>
        <translation>Sein Anspruch auf den Cluster im Verhältnis zu den anderen auf seiner Ebene (Fairshare).</translation>
    </message>
    <message>
        <source>as the parent</source>
        <translation>wie übergeordnet</translation>
    </message>
    <message>
        <source>Allowed QOS</source>
        <translation>Erlaubte QOS</translation>
    </message>
    <message>
        <source>Its jobs of any other QOS cannot run.</source>
        <translation>Seine Jobs mit anderer QOS können nicht laufen.</translation>
    </message>
    <message>
        <source>Default QOS</source>
        <translation>Standard-QOS</translation>
    </message>
    <message>
        <source>For its jobs that name none.</source>
        <translation>Für seine Jobs, die keine angeben.</translation>
    </message>
    <message>
        <source>Running jobs per user</source>
        <translation>Laufende Jobs je Nutzer</translation>
    </message>
    <message>
        <source>The most at once (MaxJobs).</source>
        <translation>Höchstens so viele zugleich (MaxJobs).</translation>
    </message>
    <message>
        <source>The most that one job may ask for (MaxWall, MaxTRES). Empty ones are inherited.</source>
        <translation>Was ein Job höchstens anfordern darf (MaxWall, MaxTRES). Leere Werte werden geerbt.</translation>
    </message>
    <message>
        <source>The most that it and all below it may run at once (GrpJobs, GrpTRES).</source>
        <translation>Was er und alle unter ihm höchstens zugleich belegen dürfen (GrpJobs, GrpTRES).</translation>
    </message>
    <message>
        <source>Only jobs that name the reservation run in it.</source>
        <translation>Nur Jobs, die die Reservierung angeben, laufen darin.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>In UTC, on the workload&apos;s own dates.</source>
        <translation>In UTC, im Zeitraum des Workloads selbst.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>How long the nodes are set aside.</source>
        <translation>Wie lange die Knoten reserviert sind.</translation>
    </message>
    <message>
        <source>A host list such as cn[001-120].</source>
        <translation>Eine Hostliste wie cn[001-120].</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>Such as Monthly allocation.</source>
        <translation>Etwa „Monatskontingent“.</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>Inhaber</translation>
    </message>
    <message>
        <source>Who has a balance of their own.</source>
        <translation>Wer ein eigenes Guthaben hat.</translation>
    </message>
    <message>
        <source>Each account</source>
        <translation>Jeder Account</translation>
    </message>
    <message>
        <source>Each user</source>
        <translation>Jeder Nutzer</translation>
    </message>
    <message>
        <source>Allowance</source>
        <translation>Zuteilung</translation>
    </message>
    <message>
        <source>Owned nodes are the groups in service that name the account as their owner.</source>
        <translation>Eigene Knoten sind die Gruppen in Betrieb, die den Account als Eigentümer nennen.</translation>
    </message>
    <message>
        <source>A number of units</source>
        <translation>Eine Zahl von Einheiten</translation>
    </message>
    <message>
        <source>The hours of owned cores</source>
        <translation>Die Stunden eigener Kerne</translation>
    </message>
    <message>
        <source>The hours of owned GPUs</source>
        <translation>Die Stunden eigener GPUs</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>What each holder gets for each period, where the allowance is a number of units.</source>
        <translation>Was jeder Inhaber je Zeitraum erhält, wenn eine Zahl von Einheiten zugeteilt wird.</translation>
    </message>
    <message>
        <source>units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Share of owned hours</source>
        <translation>Anteil der eigenen Stunden</translation>
    </message>
    <message>
        <source>Where the allowance follows owned nodes. A year counts 8,760 hours and a month 730.</source>
        <translation>Wenn sich die Zuteilung nach eigenen Knoten richtet. Ein Jahr zählt 8.760 Stunden, ein Monat 730.</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Renewed</source>
        <translation>Erneuerung</translation>
    </message>
    <message>
        <source>On the first day of each month or year, or as past use drops out of a sliding window.</source>
        <translation>Am ersten Tag jedes Monats oder Jahres, oder sobald frühere Nutzung aus einem gleitenden Fenster fällt.</translation>
    </message>
    <message>
        <source>Monthly</source>
        <translation>Monatlich</translation>
    </message>
    <message>
        <source>Yearly</source>
        <translation>Jährlich</translation>
    </message>
    <message>
        <source>Over a sliding window</source>
        <translation>Über ein gleitendes Fenster</translation>
    </message>
    <message>
        <source>Unused units roll over</source>
        <translation>Resteinheiten übertragen</translation>
    </message>
    <message>
        <source>Otherwise they expire at the end of the month or year.</source>
        <translation>Sonst verfallen sie am Ende des Monats oder Jahres.</translation>
    </message>
    <message>
        <source>Price per unit</source>
        <translation>Preis je Einheit</translation>
    </message>
    <message>
        <source>What the holder pays, in the project&apos;s currency.</source>
        <translation>Was der Inhaber zahlt, in der Währung des Projekts.</translation>
    </message>
    <message>
        <source>no charge</source>
        <translation>kostenlos</translation>
    </message>
    <message>
        <source>Paid whether used or not</source>
        <translation>Auch ungenutzt zu bezahlen</translation>
    </message>
    <message>
        <source>The holder pays for the units granted instead of those charged.</source>
        <translation>Der Inhaber zahlt für die zugeteilten statt für die abgerechneten Einheiten.</translation>
    </message>
    <message>
        <source>For accounts</source>
        <translation>Für Accounts</translation>
    </message>
    <message>
        <source>Names separated by commas, in which * stands for any text.</source>
        <translation>Durch Kommas getrennte Namen, in denen * für beliebigen Text steht.</translation>
    </message>
    <message>
        <source>In partitions</source>
        <translation>In Partitionen</translation>
    </message>
    <message>
        <source>It pays only for jobs in these.</source>
        <translation>Es zahlt nur für Jobs in diesen Partitionen.</translation>
    </message>
    <message>
        <source>With QOS</source>
        <translation>Mit QOS</translation>
    </message>
    <message>
        <source>It pays only for jobs of these.</source>
        <translation>Es zahlt nur für Jobs mit diesen QOS.</translation>
    </message>
    <message>
        <source>For jobs</source>
        <translation>Für Jobs</translation>
    </message>
    <message>
        <source>Keeps GPU and CPU units apart. Only owned nodes of the same sort earn units.</source>
        <translation>Hält GPU- und CPU-Einheiten getrennt. Nur eigene Knoten derselben Art bringen Einheiten ein.</translation>
    </message>
    <message>
        <source>With or without GPUs</source>
        <translation>Mit oder ohne GPUs</translation>
    </message>
    <message>
        <source>Without GPUs</source>
        <translation>Ohne GPUs</translation>
    </message>
    <message>
        <source>With GPUs</source>
        <translation>Mit GPUs</translation>
    </message>
    <message>
        <source>One unit buys</source>
        <translation>Eine Einheit entspricht</translation>
    </message>
    <message>
        <source>Hours at a billing weight of 1: 1 for a core-hour, 730 for a core-month.</source>
        <translation>Stunden beim Abrechnungsgewicht 1: 1 für eine Kernstunde, 730 für einen Kernmonat.</translation>
    </message>
    <message>
        <source>h</source>
        <translation>h</translation>
    </message>
    <message>
        <source>Sliding window</source>
        <translation>Gleitendes Fenster</translation>
    </message>
    <message>
        <source>How long after a job&apos;s end its charge comes back. With 0, the units limit only the work in flight.</source>
        <translation>Wie lange nach dem Ende eines Jobs seine Einheiten zurückkommen. Bei 0 begrenzen sie nur die gerade laufende Arbeit.</translation>
    </message>
    <message>
        <source>Open from</source>
        <translation>Gültig ab</translation>
    </message>
    <message>
        <source>It covers no job submitted before this day of the plan.</source>
        <translation>Es deckt keinen Job, der vor diesem Tag des Plans eingereicht wird.</translation>
    </message>
    <message>
        <source>the beginning</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>Closed from</source>
        <translation>Geschlossen ab</translation>
    </message>
    <message>
        <source>It covers no job submitted on or after this day of the plan.</source>
        <translation>Es deckt keinen Job, der ab diesem Tag des Plans eingereicht wird.</translation>
    </message>
    <message>
        <source>Hold the requested time</source>
        <translation>Angeforderte Zeit vormerken</translation>
    </message>
    <message>
        <source>The whole time limit is held at submission, and the unused part refunded. Otherwise any balance above zero will do.</source>
        <translation>Beim Einreichen wird das ganze Zeitlimit vorgemerkt und der ungenutzte Teil später erstattet. Sonst genügt jedes Guthaben über null.</translation>
    </message>
    <message>
        <source>When funds are short</source>
        <translation>Bei zu wenig Guthaben</translation>
    </message>
    <message>
        <source>A job waits if any budget that covers it says so.</source>
        <translation>Ein Job wartet, wenn eines der Kontingente, die ihn decken, das vorsieht.</translation>
    </message>
    <message>
        <source>The job waits</source>
        <translation>Der Job wartet</translation>
    </message>
    <message>
        <source>The job is refused</source>
        <translation>Der Job wird abgelehnt</translation>
    </message>
    <message>
        <source>Longest wait for funds</source>
        <translation>Längstes Warten auf Guthaben</translation>
    </message>
    <message>
        <source>A job that has none by then counts as work that cannot run.</source>
        <translation>Ein Job, der bis dahin keines hat, zählt als Arbeit, die nicht laufen kann.</translation>
    </message>
    <message>
        <source>No node group of this sort names an owner, so the budget covers no job.</source>
        <translation>Keine Knotengruppe dieser Art nennt einen Eigentümer, daher deckt das Kontingent keinen Job.</translation>
    </message>
    <message>
        <source>Owned nodes earn no units in a window of no length.</source>
        <translation>In einem Fenster der Länge null bringen eigene Knoten keine Einheiten ein.</translation>
    </message>
    <message>
        <source>An unlimited budget is paid for only as it is used.</source>
        <translation>Ein unbegrenztes Kontingent wird nur nach Verbrauch bezahlt.</translation>
    </message>
    <message>
        <source>It closes before it opens, so it covers no job.</source>
        <translation>Es endet vor seinem Beginn und deckt daher keinen Job.</translation>
    </message>
    <message>
        <source>Removes {}</source>
        <translation>Entfernt {}</translation>
    </message>
    <message>
        <source>Adds {} ({})</source>
        <translation>Ergänzt {} ({})</translation>
    </message>
    <message>
        <source>Adds {}</source>
        <translation>Ergänzt {}</translation>
    </message>
    <message>
        <source>Changes {}</source>
        <translation>Ändert {}</translation>
    </message>
    <message>
        <source>{}: {} → {}</source>
        <translation>{}: {} → {}</translation>
    </message>
    <message>
        <source>Such as New GPU lab.</source>
        <translation>Etwa „Neues GPU-Labor“.</translation>
    </message>
    <message>
        <source>The day on which its jobs begin, as 2028-01-01.</source>
        <translation>Der Tag, an dem die Jobs beginnen, etwa der 01.01.2028.</translation>
    </message>
    <message>
        <source>the plan&apos;s start</source>
        <translation>Planbeginn</translation>
    </message>
    <message>
        <source>Where its jobs are sent.</source>
        <translation>Wohin die Jobs geschickt werden.</translation>
    </message>
    <message>
        <source>the default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Jobs a day</source>
        <translation>Jobs pro Tag</translation>
    </message>
    <message>
        <source>What each job asks for.</source>
        <translation>Was jeder Job anfordert.</translation>
    </message>
    <message>
        <source>GPUs per node</source>
        <translation>GPUs je Knoten</translation>
    </message>
    <message>
        <source>Median run time</source>
        <translation>Median der Laufzeit</translation>
    </message>
    <message>
        <source>Half of the jobs are shorter.</source>
        <translation>Die Hälfte der Jobs ist kürzer.</translation>
    </message>
    <message>
        <source>They share the jobs, and count in fair share.</source>
        <translation>Sie teilen sich die Jobs und zählen im Fairshare.</translation>
    </message>
    <message>
        <source>Wait target</source>
        <translation>Wartezeitziel</translation>
    </message>
    <message>
        <source>Measured as</source>
        <translation>Gemessen als</translation>
    </message>
    <message>
        <source>The mean is ruled by many small jobs; weighting by core-hours gives the large ones their due.</source>
        <translation>Den Mittelwert bestimmen die vielen kleinen Jobs; nach Kernstunden gewichtet kommen die großen zu ihrem Recht.</translation>
    </message>
    <message>
        <source>Mean weighted by core-hours</source>
        <translation>Mittel, nach Kernstunden gewichtet</translation>
    </message>
    <message>
        <source>Low growth</source>
        <translation>Geringes Wachstum</translation>
    </message>
    <message>
        <source>How fast demand rises from that of the workload, in the cautious case.</source>
        <translation>Wie schnell der Bedarf über den des Workloads steigt, vorsichtig geschätzt.</translation>
    </message>
    <message>
        <source>% a year</source>
        <translation>% pro Jahr</translation>
    </message>
    <message>
        <source>Middle growth</source>
        <translation>Mittleres Wachstum</translation>
    </message>
    <message>
        <source>The expected case, on which costs and rates rest.</source>
        <translation>Der erwartete Fall, auf dem Kosten und Kostensätze beruhen.</translation>
    </message>
    <message>
        <source>High growth</source>
        <translation>Hohes Wachstum</translation>
    </message>
    <message>
        <source>How fast demand rises from that of the workload, in the steep case.</source>
        <translation>Wie schnell der Bedarf über den des Workloads steigt, hoch geschätzt.</translation>
    </message>
    <message>
        <source>Planned demand</source>
        <translation>Geplanter Bedarf</translation>
    </message>
    <message>
        <source>New work on top of the history and its growth.</source>
        <translation>Neue Arbeit zusätzlich zur Historie und ihrem Wachstum.</translation>
    </message>
    <message>
        <source>Judge the options on</source>
        <translation>Stichtag der Bewertung</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>Stichproben</translation>
    </message>
    <message>
        <source>Length of a replica</source>
        <translation>Länge einer Stichprobe</translation>
    </message>
    <message>
        <source>weeks</source>
        <translation>Wochen</translation>
    </message>
    <message>
        <source>Switch of {}</source>
        <translation>Switch von {}</translation>
    </message>
    <message>
        <source>Enclosure of {}</source>
        <translation>Gehäuse von {}</translation>
    </message>
    <message>
        <source>Ethernet</source>
        <translation>Ethernet</translation>
    </message>
    <message>
        <source>Ethernet with RoCE</source>
        <translation>Ethernet mit RoCE</translation>
    </message>
    <message>
        <source>InfiniBand QDR</source>
        <translation>InfiniBand QDR</translation>
    </message>
    <message>
        <source>InfiniBand FDR</source>
        <translation>InfiniBand FDR</translation>
    </message>
    <message>
        <source>InfiniBand EDR</source>
        <translation>InfiniBand EDR</translation>
    </message>
    <message>
        <source>InfiniBand HDR100</source>
        <translation>InfiniBand HDR100</translation>
    </message>
    <message>
        <source>InfiniBand HDR</source>
        <translation>InfiniBand HDR</translation>
    </message>
    <message>
        <source>InfiniBand NDR</source>
        <translation>InfiniBand NDR</translation>
    </message>
    <message>
        <source>InfiniBand XDR</source>
        <translation>InfiniBand XDR</translation>
    </message>
    <message>
        <source>Omni-Path</source>
        <translation>Omni-Path</translation>
    </message>
    <message>
        <source>Slingshot</source>
        <translation>Slingshot</translation>
    </message>
    <message>
        <source>What tables and the report call it.</source>
        <translation>So heißt er in Tabellen und im Bericht.</translation>
    </message>
    <message>
        <source>Gives the link speed and latency. An option that changes it buys all anew.</source>
        <translation>Bestimmt Datenrate und Latenz. Eine Variante, die das ändert, beschafft alles neu.</translation>
    </message>
    <message>
        <source>Link speed</source>
        <translation>Datenrate</translation>
    </message>
    <message>
        <source>Of one link. An option that changes it buys the whole interconnect anew.</source>
        <translation>Einer Verbindung. Eine Variante, die sie ändert, beschafft den ganzen Interconnect neu.</translation>
    </message>
    <message>
        <source>Gb/s</source>
        <translation>Gbit/s</translation>
    </message>
    <message>
        <source>that of its kind</source>
        <translation>wie üblich</translation>
    </message>
    <message>
        <source>Topology</source>
        <translation>Topologie</translation>
    </message>
    <message>
        <source>A tree has as few levels as its nodes need. Islands are switches with no links between them, so a job stays on one.</source>
        <translation>Ein Baum hat nur so viele Ebenen, wie seine Knoten brauchen. Inseln sind Switches ohne Verbindung untereinander; ein Job bleibt daher auf einer.</translation>
    </message>
    <message>
        <source>Fat tree, up to 3 levels</source>
        <translation>Fat Tree, bis 3 Ebenen</translation>
    </message>
    <message>
        <source>Fat tree, up to 2 levels</source>
        <translation>Fat Tree, bis 2 Ebenen</translation>
    </message>
    <message>
        <source>Single switch</source>
        <translation>Einzelner Switch</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Inseln</translation>
    </message>
    <message>
        <source>Dragonfly</source>
        <translation>Dragonfly</translation>
    </message>
    <message>
        <source>Ports per switch</source>
        <translation>Ports je Switch</translation>
    </message>
    <message>
        <source>The same switch is used throughout. A split port counts as two.</source>
        <translation>Überall wird derselbe Switch verwendet. Ein geteilter Port zählt doppelt.</translation>
    </message>
    <message>
        <source>Blocking ratio</source>
        <translation>Blocking-Faktor</translation>
    </message>
    <message>
        <source>Node links for each link out of a leaf switch or a dragonfly&apos;s group; 1 is non-blocking.</source>
        <translation>Knotenverbindungen je Uplink eines Leaf-Switches oder einer Dragonfly-Gruppe; 1 ist blockierungsfrei.</translation>
    </message>
    <message>
        <source>Switch price</source>
        <translation>Preis je Switch</translation>
    </message>
    <message>
        <source>Of one switch, without cables.</source>
        <translation>Für einen Switch, ohne Kabel.</translation>
    </message>
    <message>
        <source>Adapter price</source>
        <translation>Preis je Adapter</translation>
    </message>
    <message>
        <source>Of one port in a node; 0 where the node&apos;s price includes it.</source>
        <translation>Für einen Port im Knoten; 0, wenn er im Preis des Knotens enthalten ist.</translation>
    </message>
    <message>
        <source>Cable price</source>
        <translation>Preis je Kabel</translation>
    </message>
    <message>
        <source>The mean of those to nodes and between switches, with transceivers.</source>
        <translation>Das Mittel der Kabel zu Knoten und zwischen Switches, mit Transceivern.</translation>
    </message>
    <message>
        <source>Switch power</source>
        <translation>Leistung je Switch</translation>
    </message>
    <message>
        <source>Drawn by each switch, day and night.</source>
        <translation>Nimmt jeder Switch rund um die Uhr auf.</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>Prices as of</source>
        <translation>Preisstand</translation>
    </message>
    <message>
        <source>The date of the quote.</source>
        <translation>Das Datum des Angebots.</translation>
    </message>
    <message>
        <source>Adapter power</source>
        <translation>Leistung je Adapter</translation>
    </message>
    <message>
        <source>Of one port in a node; 0 where the node&apos;s power includes it.</source>
        <translation>Für einen Port im Knoten; 0, wenn er in der Leistung des Knotens enthalten ist.</translation>
    </message>
    <message>
        <source>Cable power</source>
        <translation>Leistung je Kabel</translation>
    </message>
    <message>
        <source>Of both ends of an optical cable; 0 for copper.</source>
        <translation>Für beide Enden eines optischen Kabels; 0 bei Kupfer.</translation>
    </message>
    <message>
        <source>Switch height</source>
        <translation>Höhe eines Switches</translation>
    </message>
    <message>
        <source>The space that one switch takes in a rack.</source>
        <translation>Der Platz, den ein Switch im Rack belegt.</translation>
    </message>
    <message>
        <source>U</source>
        <translation>HE</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>Of a small message from one node to another, as MPI measures it.</source>
        <translation>Einer kleinen Nachricht von Knoten zu Knoten, wie MPI sie misst.</translation>
    </message>
    <message>
        <source>µs</source>
        <translation>µs</translation>
    </message>
    <message>
        <source>Other ports in use</source>
        <translation>Weitere belegte Ports</translation>
    </message>
    <message>
        <source>Taken by storage servers and routers, which bring their own adapters.</source>
        <translation>Belegt von Speicherservern und Routern, die ihre eigenen Adapter mitbringen.</translation>
    </message>
    <message>
        <source>Dragonfly: node ports per switch</source>
        <translation>Dragonfly: Knotenports je Switch</translation>
    </message>
    <message>
        <source>The other ports join the switches of a group, and the groups.</source>
        <translation>Die übrigen Ports verbinden die Switches einer Gruppe und die Gruppen untereinander.</translation>
    </message>
    <message>
        <source>a quarter of the ports</source>
        <translation>ein Viertel der Ports</translation>
    </message>
    <message>
        <source>Dragonfly: switches per group</source>
        <translation>Dragonfly: Switches je Gruppe</translation>
    </message>
    <message>
        <source>Each has a link to every other.</source>
        <translation>Jeder ist mit jedem anderen verbunden.</translation>
    </message>
    <message>
        <source>twice the node ports</source>
        <translation>das Doppelte der Knotenports</translation>
    </message>
    <message>
        <source>It is full: one more node needs another topology or larger switches.</source>
        <translation>Er ist voll belegt: Ein weiterer Knoten braucht eine andere Topologie oder größere Switches.</translation>
    </message>
    <message>
        <source>One more node forces another level: {} switches in place of {}.</source>
        <translation>Ein weiterer Knoten erzwingt eine zusätzliche Ebene: {} Switches statt {}.</translation>
    </message>
    <message>
        <source>One more node forces another switch.</source>
        <translation>Ein weiterer Knoten erzwingt einen zusätzlichen Switch.</translation>
    </message>
    <message>
        <source>One more node forces {} more switches.</source>
        <translation>Ein weiterer Knoten erzwingt {} zusätzliche Switches.</translation>
    </message>
    <message>
        <source>No node group uses this interconnect.</source>
        <translation>Keine Knotengruppe nutzt diesen Interconnect.</translation>
    </message>
    <message>
        <source>These nodes have no interconnect, so no job can span them and the others of their partition.</source>
        <translation>Diese Knoten haben keinen Interconnect, daher kann kein Job zugleich auf ihnen und den übrigen ihrer Partition laufen.</translation>
    </message>
    <message>
        <source>{}: switch</source>
        <translation>{}: Switch</translation>
    </message>
    <message>
        <source>{}: cable</source>
        <translation>{}: Kabel</translation>
    </message>
    <message>
        <source>{}: adapter for service nodes</source>
        <translation>{}: Adapter für Serviceknoten</translation>
    </message>
    <message>
        <source>{}: adapter for {}</source>
        <translation>{}: Adapter für {}</translation>
    </message>
    <message>
        <source>One switch has {} ports, and {} are needed.</source>
        <translation>Ein Switch hat {} Ports, gebraucht werden {}.</translation>
    </message>
    <message>
        <source>An island has {} ports, and one node needs {}.</source>
        <translation>Eine Insel hat {} Ports, ein Knoten braucht aber {}.</translation>
    </message>
    <message>
        <source>{} levels of {}-port switches have at most {} ports for nodes, and {} are needed.</source>
        <translation>{} Ebenen aus Switches mit {} Ports bieten höchstens {} Ports für Knoten, gebraucht werden {}.</translation>
    </message>
    <message>
        <source>A switch of {} ports cannot have {} for nodes and {} for the rest of its group.</source>
        <translation>Ein Switch mit {} Ports kann nicht {} für Knoten und {} für den Rest seiner Gruppe haben.</translation>
    </message>
    <message>
        <source>This dragonfly has at most {} ports for nodes, and {} are needed.</source>
        <translation>Dieser Dragonfly bietet höchstens {} Ports für Knoten, gebraucht werden {}.</translation>
    </message>
    <message>
        <source>Its ports, groups or blocking ratio are out of range.</source>
        <translation>Seine Ports, Gruppen oder sein Blocking-Faktor liegen außerhalb des zulässigen Bereichs.</translation>
    </message>
    <message>
        <source>Such as Login.</source>
        <translation>Etwa „Login“.</translation>
    </message>
    <message>
        <source>How many there are.</source>
        <translation>Wie viele es gibt.</translation>
    </message>
    <message>
        <source>Of one node.</source>
        <translation>Für einen Knoten.</translation>
    </message>
    <message>
        <source>What one node draws, day and night.</source>
        <translation>Was ein Knoten rund um die Uhr aufnimmt.</translation>
    </message>
    <message>
        <source>Rack units</source>
        <translation>Höheneinheiten</translation>
    </message>
    <message>
        <source>Already owned</source>
        <translation>Bereits vorhanden</translation>
    </message>
    <message>
        <source>The baseline&apos;s owned nodes cost nothing to buy.</source>
        <translation>Vorhandene Knoten der Ausgangslage kosten in der Beschaffung nichts.</translation>
    </message>
    <message>
        <source>Each node takes one of its ports.</source>
        <translation>Jeder Knoten belegt einen seiner Ports.</translation>
    </message>
    <message>
        <source>Embodied carbon</source>
        <translation>CO₂ aus der Herstellung</translation>
    </message>
    <message>
        <source>Emitted in making one node.</source>
        <translation>Ausstoß bei der Herstellung eines Knotens.</translation>
    </message>
    <message>
        <source>kg CO₂e</source>
        <translation>kg CO₂e</translation>
    </message>
    <message>
        <source>How many the cluster may fill.</source>
        <translation>Wie viele Racks der Cluster belegen darf.</translation>
    </message>
    <message>
        <source>Rack height</source>
        <translation>Rackhöhe</translation>
    </message>
    <message>
        <source>The units of one rack that equipment may take.</source>
        <translation>Die Höheneinheiten eines Racks, die Geräte belegen dürfen.</translation>
    </message>
    <message>
        <source>Power per rack</source>
        <translation>Leistung je Rack</translation>
    </message>
    <message>
        <source>The most that one rack can be fed and cooled. Racks are left part empty to stay within it.</source>
        <translation>Womit sich ein Rack höchstens versorgen und kühlen lässt. Um das einzuhalten, bleiben Racks teilweise leer.</translation>
    </message>
    <message>
        <source>kW</source>
        <translation>kW</translation>
    </message>
    <message>
        <source>Power supply</source>
        <translation>Stromversorgung</translation>
    </message>
    <message>
        <source>The most that all racks together may draw, without the cooling plant.</source>
        <translation>Was alle Racks zusammen höchstens aufnehmen dürfen, ohne die Kälteanlage.</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>Kühlung</translation>
    </message>
    <message>
        <source>The heat that can be taken out of the room&apos;s air. One ton of refrigeration is 3.517 kW.</source>
        <translation>Die Wärme, die sich aus der Raumluft abführen lässt. Eine US-Kältetonne entspricht 3,517 kW.</translation>
    </message>
    <message>
        <source>PUE</source>
        <translation>PUE</translation>
    </message>
    <message>
        <source>Power into the building for each watt that the cluster draws.</source>
        <translation>Leistungsaufnahme des Gebäudes je Watt, das der Cluster aufnimmt.</translation>
    </message>
    <message>
        <source>Electricity price</source>
        <translation>Strompreis</translation>
    </message>
    <message>
        <source>In the project&apos;s currency.</source>
        <translation>In der Währung des Projekts.</translation>
    </message>
    <message>
        <source>per kWh</source>
        <translation>je kWh</translation>
    </message>
    <message>
        <source>Carbon intensity</source>
        <translation>CO₂-Intensität</translation>
    </message>
    <message>
        <source>Of the electricity. In 2023: 369 in the United States, 381 in Germany, 238 in Britain, 56 in France.</source>
        <translation>Des Stroms. 2023 lag sie in den USA bei 369, in Deutschland bei 381, in Großbritannien bei 238 und in Frankreich bei 56.</translation>
    </message>
    <message>
        <source>g CO₂e per kWh</source>
        <translation>g CO₂e je kWh</translation>
    </message>
    <message>
        <source>Power for switches, storage and servers that the design does not list, as a part of the nodes&apos; own.</source>
        <translation>Leistung für Switches, Speicher und Server, die der Entwurf nicht aufführt, als Anteil an der Leistung der Knoten.</translation>
    </message>
    <message>
        <source>Cooled by liquid</source>
        <translation>Flüssigkeitsgekühlt</translation>
    </message>
    <message>
        <source>The part of the nodes&apos; heat that a water loop carries off, so that it never reaches the air.</source>
        <translation>Der Teil der Knotenabwärme, den ein Wasserkreislauf abführt und der so nie in die Luft gelangt.</translation>
    </message>
    <message>
        <source>Embodied carbon of a switch</source>
        <translation>CO₂ aus der Herstellung je Switch</translation>
    </message>
    <message>
        <source>Emitted in making one. The default is ARCHER2&apos;s estimate.</source>
        <translation>Ausstoß bei der Herstellung eines Geräts. Die Vorgabe ist die Schätzung für ARCHER2.</translation>
    </message>
    <message>
        <source>Embodied carbon of storage</source>
        <translation>CO₂ aus der Herstellung von Speicher</translation>
    </message>
    <message>
        <source>Emitted in making it. The default assumes 50 kg for a disk that gives 12.5 TB.</source>
        <translation>Ausstoß bei seiner Herstellung. Die Vorgabe nimmt 50 kg für eine Platte mit 12,5 TB Nutzkapazität an.</translation>
    </message>
    <message>
        <source>kg CO₂e per TB</source>
        <translation>kg CO₂e je TB</translation>
    </message>
    <message>
        <source>Life of the hardware</source>
        <translation>Lebensdauer der Hardware</translation>
    </message>
    <message>
        <source>Embodied carbon is spread evenly over it.</source>
        <translation>Das CO₂ aus der Herstellung wird gleichmäßig darauf verteilt.</translation>
    </message>
    <message>
        <source>The Linpack result of this very hardware, shown beside its peak.</source>
        <translation>Das Linpack-Ergebnis genau dieser Hardware; es steht neben ihrer theoretischen Rechenleistung.</translation>
    </message>
    <message>
        <source>TFLOPS</source>
        <translation>TFLOPS</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>nicht gemessen</translation>
    </message>
    <message>
        <source>the general funds</source>
        <translation>allgemeine Mittel</translation>
    </message>
    <message>
        <source>Such as Central funds.</source>
        <translation>Etwa „Zentrale Mittel“.</translation>
    </message>
    <message>
        <source>Available</source>
        <translation>Verfügbar</translation>
    </message>
    <message>
        <source>Over the whole horizon. Spending beyond it is pointed out.</source>
        <translation>Über den ganzen Planungszeitraum. Auf Ausgaben darüber hinaus wird hingewiesen.</translation>
    </message>
    <message>
        <source>Grant</source>
        <translation>Fördermittel</translation>
    </message>
    <message>
        <source>What it pays for stays out of the charge rates, as the rules for US federal awards demand.</source>
        <translation>Was daraus bezahlt wird, geht nicht in die Kostensätze ein, wie es die Regeln für US-Bundesmittel verlangen.</translation>
    </message>
    <message>
        <source>Such as Compilers.</source>
        <translation>Etwa „Compiler“.</translation>
    </message>
    <message>
        <source>The row of the cash table that it joins.</source>
        <translation>Die Zeile in der Tabelle der Auszahlungen, zu der der Posten zählt.</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Lizenz</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstiges</translation>
    </message>
    <message>
        <source>In the plan&apos;s first year.</source>
        <translation>Im ersten Jahr des Plans.</translation>
    </message>
    <message>
        <source>a year</source>
        <translation>pro Jahr</translation>
    </message>
    <message>
        <source>For each</source>
        <translation>Je</translation>
    </message>
    <message>
        <source>The price is paid for so many of these as are in service.</source>
        <translation>Der Preis fällt so oft an, wie davon in Betrieb sind.</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>Kern</translation>
    </message>
    <message>
        <source>TB of storage</source>
        <translation>TB Speicher</translation>
    </message>
    <message>
        <source>Who pays for it.</source>
        <translation>Wer dafür zahlt.</translation>
    </message>
    <message>
        <source>Cloud core</source>
        <translation>Cloud-Kern</translation>
    </message>
    <message>
        <source>For node types without GPUs that have no cloud price of their own.</source>
        <translation>Für Knotentypen ohne GPUs, die keinen eigenen Cloud-Preis haben.</translation>
    </message>
    <message>
        <source>per core-hour</source>
        <translation>je Kernstunde</translation>
    </message>
    <message>
        <source>Cloud GPU</source>
        <translation>Cloud-GPU</translation>
    </message>
    <message>
        <source>With its cores, for node types that have no cloud price of their own.</source>
        <translation>Mit ihren Kernen, für Knotentypen ohne eigenen Cloud-Preis.</translation>
    </message>
    <message>
        <source>per GPU-hour</source>
        <translation>je GPU-Stunde</translation>
    </message>
    <message>
        <source>Cloud storage</source>
        <translation>Cloud-Speicher</translation>
    </message>
    <message>
        <source>For the data held. Without it, storage is left out on both sides.</source>
        <translation>Für die gehaltenen Daten. Ohne diesen Preis bleibt der Speicher auf beiden Seiten unberücksichtigt.</translation>
    </message>
    <message>
        <source>per TB-year</source>
        <translation>je TB und Jahr</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>unberücksichtigt</translation>
    </message>
    <message>
        <source>Cloud discount</source>
        <translation>Cloud-Rabatt</translation>
    </message>
    <message>
        <source>Off every cloud price, as for a commitment.</source>
        <translation>Auf jeden Cloud-Preis, etwa bei fester Abnahme.</translation>
    </message>
    <message>
        <source>Staff still needed</source>
        <translation>Weiter nötiges Personal</translation>
    </message>
    <message>
        <source>The share of the staff&apos;s cost that stays with work in the cloud.</source>
        <translation>Der Anteil der Personalkosten, der auch beim Rechnen in der Cloud bleibt.</translation>
    </message>
    <message>
        <source>Expected use</source>
        <translation>Erwartete Auslastung</translation>
    </message>
    <message>
        <source>The share of cores and GPUs in use, for energy and rates until a replay has measured it.</source>
        <translation>Der Anteil belegter Kerne und GPUs; gilt für Energie und Kostensätze, bis eine Simulation ihn gemessen hat.</translation>
    </message>
    <message>
        <source>Installation</source>
        <translation>Installation</translation>
    </message>
    <message>
        <source>Delivery, racking and cabling, paid with each purchase.</source>
        <translation>Lieferung, Einbau und Verkabelung, fällig bei jeder Beschaffung.</translation>
    </message>
    <message>
        <source>% of the price</source>
        <translation>% des Preises</translation>
    </message>
    <message>
        <source>Support after warranty</source>
        <translation>Wartung nach der Garantie</translation>
    </message>
    <message>
        <source>For all hardware that stays in service once its warranty has ended.</source>
        <translation>Für alle Hardware, die nach Ablauf ihrer Garantie in Betrieb bleibt.</translation>
    </message>
    <message>
        <source>% of the price a year</source>
        <translation>% des Preises pro Jahr</translation>
    </message>
    <message>
        <source>Rent or upkeep of the room, without electricity.</source>
        <translation>Miete oder Unterhalt des Rechnerraums, ohne Strom.</translation>
    </message>
    <message>
        <source>per rack a year</source>
        <translation>je Rack und Jahr</translation>
    </message>
    <message>
        <source>The people who run the cluster, as full-time posts.</source>
        <translation>Wer den Cluster betreibt, in Vollzeitstellen.</translation>
    </message>
    <message>
        <source>The mean of one full-time post.</source>
        <translation>Das mittlere Gehalt einer Vollzeitstelle.</translation>
    </message>
    <message>
        <source>Benefits</source>
        <translation>Lohnnebenkosten</translation>
    </message>
    <message>
        <source>What the employer pays on top of a salary.</source>
        <translation>Was der Arbeitgeber zusätzlich zum Gehalt zahlt.</translation>
    </message>
    <message>
        <source>Inflation</source>
        <translation>Inflation</translation>
    </message>
    <message>
        <source>Raises running costs, income and cloud prices from the second year on. All options share this.</source>
        <translation>Erhöht ab dem zweiten Jahr Betriebskosten, Einnahmen und Cloud-Preise. Gilt für alle Varianten.</translation>
    </message>
    <message>
        <source>Discount rate</source>
        <translation>Kalkulationszins</translation>
    </message>
    <message>
        <source>For the net present value. It includes inflation. All options share this.</source>
        <translation>Für den Barwert. Er schließt die Inflation ein. Gilt für alle Varianten.</translation>
    </message>
    <message>
        <source>Licences and other costs</source>
        <translation>Lizenzen und sonstige Kosten</translation>
    </message>
    <message>
        <source>Each is paid every year.</source>
        <translation>Jeder Posten fällt jährlich an.</translation>
    </message>
    <message>
        <source>Cloud prices</source>
        <translation>Cloud-Preise</translation>
    </message>
    <message>
        <source>To price the same work in the cloud. All options share this.</source>
        <translation>Um dieselbe Arbeit zu Cloud-Preisen zu bewerten. Gilt für alle Varianten.</translation>
    </message>
    <message>
        <source>Fullest use</source>
        <translation>Höchste Auslastung</translation>
    </message>
    <message>
        <source>Growing demand fills nodes up to this share, or up to the replay&apos;s if that is higher.</source>
        <translation>Wachsender Bedarf füllt die Knoten bis zu diesem Anteil, oder bis zu dem der Simulation, falls der höher ist.</translation>
    </message>
    <message>
        <source>Hardware price trend</source>
        <translation>Preisentwicklung der Hardware</translation>
    </message>
    <message>
        <source>Changes the price of what is bought after the first year. All options share this.</source>
        <translation>Ändert den Preis dessen, was nach dem ersten Jahr beschafft wird. Gilt für alle Varianten.</translation>
    </message>
    <message>
        <source>A purchase is written off evenly over this time. All options share this.</source>
        <translation>Eine Beschaffung wird über diese Zeit linear abgeschrieben. Gilt für alle Varianten.</translation>
    </message>
    <message>
        <source>Infrastructure warranty</source>
        <translation>Garantie der Infrastruktur</translation>
    </message>
    <message>
        <source>Of interconnects, storage and service nodes. For those owned it runs from the plan&apos;s start.</source>
        <translation>Für Interconnects, Speicher und Serviceknoten. Bei vorhandenen läuft sie ab Planbeginn.</translation>
    </message>
    <message>
        <source>Expected storage use</source>
        <translation>Erwartete Speicherbelegung</translation>
    </message>
    <message>
        <source>The share of the capacity that holds data, for the rate per TB.</source>
        <translation>Der mit Daten belegte Anteil der Kapazität, für den Kostensatz je TB.</translation>
    </message>
    <message>
        <source>Staff time on storage</source>
        <translation>Personalanteil für Speicher</translation>
    </message>
    <message>
        <source>This share of the staff&apos;s cost goes into the rate per TB.</source>
        <translation>Dieser Anteil der Personalkosten geht in den Kostensatz je TB ein.</translation>
    </message>
    <message>
        <source>Owners&apos; fee</source>
        <translation>Gebühr der Eigentümer</translation>
    </message>
    <message>
        <source>Income from each node in service that has an owner.</source>
        <translation>Einnahmen aus jedem Knoten in Betrieb, der einen Eigentümer hat.</translation>
    </message>
    <message>
        <source>per node a year</source>
        <translation>je Knoten und Jahr</translation>
    </message>
    <message>
        <source>Deficit carried in</source>
        <translation>Vorgetragenes Defizit</translation>
    </message>
    <message>
        <source>What earlier rates failed to recover joins the first year&apos;s. Enter a surplus as negative.</source>
        <translation>Was frühere Kostensätze nicht gedeckt haben, geht in die des ersten Jahres ein. Geben Sie einen Überschuss negativ ein.</translation>
    </message>
    <message>
        <source>Infrastructure paid from</source>
        <translation>Infrastruktur bezahlt aus</translation>
    </message>
    <message>
        <source>Who buys interconnects, storage and service nodes.</source>
        <translation>Wer Interconnects, Speicher und Serviceknoten beschafft.</translation>
    </message>
    <message>
        <source>Support paid from</source>
        <translation>Wartung bezahlt aus</translation>
    </message>
    <message>
        <source>Who pays for support after warranty.</source>
        <translation>Wer die Wartung nach der Garantie bezahlt.</translation>
    </message>
    <message>
        <source>Energy and space paid from</source>
        <translation>Energie und Fläche bezahlt aus</translation>
    </message>
    <message>
        <source>Who pays for the machine room.</source>
        <translation>Wer den Rechnerraum bezahlt.</translation>
    </message>
    <message>
        <source>Staff paid from</source>
        <translation>Personal bezahlt aus</translation>
    </message>
    <message>
        <source>Who pays salaries and benefits.</source>
        <translation>Wer Gehälter und Lohnnebenkosten bezahlt.</translation>
    </message>
    <message>
        <source>Enter the price. Until then, the cost of this design is unknown.</source>
        <translation>Geben Sie den Preis ein. Bis dahin sind die Kosten dieses Entwurfs unbekannt.</translation>
    </message>
    <message>
        <source>The purchase comes to more than can be counted.</source>
        <translation>Die Beschaffung ergibt einen Betrag, der zu groß zum Rechnen ist.</translation>
    </message>
    <message>
        <source>Enter the date of the quote, so that readers can judge it.</source>
        <translation>Geben Sie das Datum des Angebots ein, damit Leser es einordnen können.</translation>
    </message>
    <message>
        <source>Enter the price: support after the warranty is a share of it.</source>
        <translation>Geben Sie den Preis ein: Die Wartung nach der Garantie ist ein Anteil davon.</translation>
    </message>
    <message>
        <source>Enter the salary. Until then, the cost of this design is unknown.</source>
        <translation>Geben Sie das Gehalt ein. Bis dahin sind die Kosten dieses Entwurfs unbekannt.</translation>
    </message>
    <message>
        <source>This is after the horizon, so these nodes neither cost nor deliver anything.</source>
        <translation>Das liegt nach dem Planungszeitraum, daher kosten und leisten diese Knoten nichts.</translation>
    </message>
    <message>
        <source>The nodes bought on {} retire with their group on {}, still under warranty. Give them a group of their own.</source>
        <translation>Die am {} beschafften Knoten gehen mit ihrer Gruppe am {} außer Betrieb, noch während der Garantie. Geben Sie ihnen eine eigene Gruppe.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>The type by which jobs ask for it, such as a100.</source>
        <translation>Der Typ, unter dem Jobs sie anfordern, etwa a100.</translation>
    </message>
    <message>
        <source>no type</source>
        <translation>kein Typ</translation>
    </message>
    <message>
        <source>How many of these each node holds.</source>
        <translation>Wie viele davon jeder Knoten enthält.</translation>
    </message>
    <message>
        <source>FP64 peak</source>
        <translation>FP64-Peak</translation>
    </message>
    <message>
        <source>Double-precision vector peak of one GPU.</source>
        <translation>Theoretische Vektorrechenleistung einer GPU bei doppelter Genauigkeit.</translation>
    </message>
    <message>
        <source>GPU power</source>
        <translation>GPU-Leistung</translation>
    </message>
    <message>
        <source>What one GPU in use adds to the node&apos;s power.</source>
        <translation>Um wie viel eine belegte GPU die Leistungsaufnahme des Knotens erhöht.</translation>
    </message>
    <message>
        <source>Job class</source>
        <translation>Jobklasse</translation>
    </message>
    <message>
        <source>The jobs that the benchmark stands for.</source>
        <translation>Die Jobs, für die der Benchmark steht.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Work per core, or per GPU, on the scale of the other node types: at 2, a job takes half as long as at 1.</source>
        <translation>Arbeit je Kern oder GPU, im Maßstab der anderen Knotentypen: Bei 2 braucht ein Job halb so lange wie bei 1.</translation>
    </message>
    <message>
        <source>What tables, charts and the report call this type.</source>
        <translation>So heißt dieser Typ in Tabellen, Diagrammen und im Bericht.</translation>
    </message>
    <message>
        <source>The processors, as the report lists them.</source>
        <translation>Die Prozessoren, wie der Bericht sie aufführt.</translation>
    </message>
    <message>
        <source>Per node, counted as Slurm&apos;s CPUs.</source>
        <translation>Je Knoten, gezählt wie die CPUs in Slurm.</translation>
    </message>
    <message>
        <source>Per node. As in Slurm, 1 GB is 1024 MB.</source>
        <translation>Je Knoten. Wie in Slurm gilt 1 GB = 1024 MB.</translation>
    </message>
    <message>
        <source>Of one node with its GPUs, without its interconnect.</source>
        <translation>Für einen Knoten mit seinen GPUs, ohne Interconnect.</translation>
    </message>
    <message>
        <source>Price date</source>
        <translation>Preisdatum</translation>
    </message>
    <message>
        <source>When the price was quoted, as 2026-03-01.</source>
        <translation>Wann der Preis angeboten wurde, etwa am 01.03.2026.</translation>
    </message>
    <message>
        <source>Idle power</source>
        <translation>Leistung im Leerlauf</translation>
    </message>
    <message>
        <source>Of the whole node, running no job.</source>
        <translation>Des ganzen Knotens, wenn kein Job läuft.</translation>
    </message>
    <message>
        <source>Busy power</source>
        <translation>Leistung bei Volllast</translation>
    </message>
    <message>
        <source>Of the whole node with every core busy and its GPUs idle.</source>
        <translation>Des ganzen Knotens, wenn alle Kerne rechnen und seine GPUs ruhen.</translation>
    </message>
    <message>
        <source>Base clock</source>
        <translation>Basistakt</translation>
    </message>
    <message>
        <source>Gives the peak FLOPS. It never changes a job&apos;s run time.</source>
        <translation>Ergibt die Peak-FLOPS. Die Laufzeit eines Jobs ändert er nie.</translation>
    </message>
    <message>
        <source>GHz</source>
        <translation>GHz</translation>
    </message>
    <message>
        <source>FLOP per cycle</source>
        <translation>FLOP je Takt</translation>
    </message>
    <message>
        <source>Double precision, per core: 8 with AVX, 16 with AVX2, 32 with AVX-512.</source>
        <translation>Doppelte Genauigkeit, je Kern: 8 mit AVX, 16 mit AVX2, 32 mit AVX-512.</translation>
    </message>
    <message>
        <source>One row for each model in the node.</source>
        <translation>Eine Zeile für jedes Modell im Knoten.</translation>
    </message>
    <message>
        <source>Work per core or GPU, relative to the other types. Leave it at 1 unless a measurement says otherwise; peak FLOPS is none.</source>
        <translation>Arbeit je Kern oder GPU im Verhältnis zu den anderen Typen. Lassen Sie den Wert bei 1, solange keine Messung etwas anderes zeigt; Peak-FLOPS sind keine.</translation>
    </message>
    <message>
        <source>Of one node: 0.5 for four in a chassis of two units.</source>
        <translation>Für einen Knoten: 0,5 bei vier Knoten in einem Chassis von zwei HE.</translation>
    </message>
    <message>
        <source>Benchmarks</source>
        <translation>Benchmarks</translation>
    </message>
    <message>
        <source>Each replaces the speed for one job class.</source>
        <translation>Jeder ersetzt die Geschwindigkeit für eine Jobklasse.</translation>
    </message>
    <message>
        <source>Pack size</source>
        <translation>Paketgröße</translation>
    </message>
    <message>
        <source>Nodes are sold in multiples of this, as in a chassis of four.</source>
        <translation>Knoten werden in Vielfachen davon verkauft, etwa vier je Chassis.</translation>
    </message>
    <message>
        <source>Fee per node</source>
        <translation>Gebühr je Knoten</translation>
    </message>
    <message>
        <source>Paid once for each node bought, as for racking or licences.</source>
        <translation>Fällt einmal je beschafftem Knoten an, etwa für Einbau oder Lizenzen.</translation>
    </message>
    <message>
        <source>Warranty</source>
        <translation>Garantie</translation>
    </message>
    <message>
        <source>Support is paid for after it ends.</source>
        <translation>Nach ihrem Ende ist die Wartung zu bezahlen.</translation>
    </message>
    <message>
        <source>Cloud price</source>
        <translation>Cloud-Preis</translation>
    </message>
    <message>
        <source>Of a like node, to price the same work in the cloud.</source>
        <translation>Eines vergleichbaren Knotens, um dieselbe Arbeit zu Cloud-Preisen zu bewerten.</translation>
    </message>
    <message>
        <source>per hour</source>
        <translation>pro Stunde</translation>
    </message>
    <message>
        <source>the general rate</source>
        <translation>allgemeiner Satz</translation>
    </message>
    <message>
        <source>Local scratch</source>
        <translation>Lokaler Scratch</translation>
    </message>
    <message>
        <source>Disk in the node, which job classes may ask for.</source>
        <translation>Plattenplatz im Knoten, den Jobklassen anfordern können.</translation>
    </message>
    <message>
        <source>GB</source>
        <translation>GB</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Ausfälle</translation>
    </message>
    <message>
        <source>Each kills the jobs on the node. A history already holds the jobs that real failures killed.</source>
        <translation>Jeder bricht die Jobs auf dem Knoten ab. Eine Historie enthält schon die Jobs, die echte Ausfälle abgebrochen haben.</translation>
    </message>
    <message>
        <source>per 1,000 node-days</source>
        <translation>je 1.000 Knotentage</translation>
    </message>
    <message>
        <source>Repair time</source>
        <translation>Reparaturdauer</translation>
    </message>
    <message>
        <source>Half of the repairs take less.</source>
        <translation>Die Hälfte der Reparaturen dauert kürzer.</translation>
    </message>
    <message>
        <source>Cores kept for the system</source>
        <translation>Kerne für das System</translation>
    </message>
    <message>
        <source>No job gets these (CoreSpecCount).</source>
        <translation>Kein Job erhält diese Kerne (CoreSpecCount).</translation>
    </message>
    <message>
        <source>Memory kept for the system</source>
        <translation>RAM für das System</translation>
    </message>
    <message>
        <source>No job gets this (MemSpecLimit).</source>
        <translation>Kein Job erhält diesen Arbeitsspeicher (MemSpecLimit).</translation>
    </message>
    <message>
        <source>Threads per core</source>
        <translation>Threads je Kern</translation>
    </message>
    <message>
        <source>Above 1 only where the cores above count hardware threads.</source>
        <translation>Nur dann über 1, wenn die Kerne oben Hardware-Threads zählen.</translation>
    </message>
    <message>
        <source>What tables and the report call these jobs.</source>
        <translation>So heißen diese Jobs in Tabellen und im Bericht.</translation>
    </message>
    <message>
        <source>As the jobs name them, separated by commas. A * stands for any text.</source>
        <translation>Wie in den Jobs angegeben, durch Kommas getrennt. Ein * steht für beliebigen Text.</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>Accounts</source>
        <translation>Accounts</translation>
    </message>
    <message>
        <source>Fewest cores</source>
        <translation>Kerne mindestens</translation>
    </message>
    <message>
        <source>Smaller jobs are not in this class.</source>
        <translation>Kleinere Jobs gehören nicht zu dieser Klasse.</translation>
    </message>
    <message>
        <source>Most cores</source>
        <translation>Kerne höchstens</translation>
    </message>
    <message>
        <source>Larger jobs are not in this class.</source>
        <translation>Größere Jobs gehören nicht zu dieser Klasse.</translation>
    </message>
    <message>
        <source>Whether its jobs ask for GPUs.</source>
        <translation>Ob ihre Jobs GPUs anfordern.</translation>
    </message>
    <message>
        <source>With or without</source>
        <translation>Mit oder ohne</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Mit</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Interactive</source>
        <translation>Interaktiv</translation>
    </message>
    <message>
        <source>Such jobs last as long as their users work, on any hardware.</source>
        <translation>Solche Jobs dauern so lange, wie ihre Nutzer arbeiten, auf jeder Hardware.</translation>
    </message>
    <message>
        <source>Communication</source>
        <translation>Kommunikation</translation>
    </message>
    <message>
        <source>The part of its time that a job on 16 nodes spends on messages, on 100 Gb/s InfiniBand.</source>
        <translation>Der Zeitanteil, den ein Job auf 16 Knoten mit Nachrichten verbringt, bei InfiniBand mit 100 Gbit/s.</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>What its jobs read, write and leave behind.</source>
        <translation>Was ihre Jobs lesen, schreiben und hinterlassen.</translation>
    </message>
    <message>
        <source>What tables and the report call these nodes.</source>
        <translation>So heißen diese Knoten in Tabellen und im Bericht.</translation>
    </message>
    <message>
        <source>The hardware and its price.</source>
        <translation>Die Hardware und ihr Preis.</translation>
    </message>
    <message>
        <source>An option keeps its difference from the baseline&apos;s count.</source>
        <translation>Eine Variante behält ihre Differenz zur Anzahl in der Ausgangslage.</translation>
    </message>
    <message>
        <source>Jobs reach these nodes only through a partition.</source>
        <translation>Jobs erreichen diese Knoten nur über eine Partition.</translation>
    </message>
    <message>
        <source>It carries the messages of jobs on several nodes, which stay inside it.</source>
        <translation>Über ihn laufen die Nachrichten von Jobs auf mehreren Knoten; solche Jobs bleiben innerhalb eines Interconnects.</translation>
    </message>
    <message>
        <source>The baseline&apos;s owned nodes cost nothing to buy. Nodes that an option adds are always bought.</source>
        <translation>Vorhandene Knoten der Ausgangslage kosten in der Beschaffung nichts. Knoten, die eine Variante ergänzt, werden immer beschafft.</translation>
    </message>
    <message>
        <source>In service from</source>
        <translation>In Betrieb ab</translation>
    </message>
    <message>
        <source>The day on which these nodes take their first jobs, and their warranty begins.</source>
        <translation>Der Tag, an dem diese Knoten ihre ersten Jobs übernehmen und ihre Garantie beginnt.</translation>
    </message>
    <message>
        <source>Retires on</source>
        <translation>Außer Betrieb ab</translation>
    </message>
    <message>
        <source>The first day on which they run no job.</source>
        <translation>Der erste Tag, an dem kein Job mehr auf ihnen läuft.</translation>
    </message>
    <message>
        <source>no set day</source>
        <translation>kein fester Tag</translation>
    </message>
    <message>
        <source>Kept after the warranty</source>
        <translation>Betrieb nach der Garantie</translation>
    </message>
    <message>
        <source>They retire so long after it ends, unless they retire earlier.</source>
        <translation>So lange nach dem Ende der Garantie gehen die Knoten außer Betrieb, wenn nicht schon früher.</translation>
    </message>
    <message>
        <source>Replaced when retired</source>
        <translation>Danach ersetzen</translation>
    </message>
    <message>
        <source>The same nodes are bought again, so the capacity stays.</source>
        <translation>Dieselben Knoten werden erneut beschafft, sodass die Kapazität bleibt.</translation>
    </message>
    <message>
        <source>Who pays for the purchase.</source>
        <translation>Wer die Beschaffung bezahlt.</translation>
    </message>
    <message>
        <source>The account that bought these nodes, as jobs name it.</source>
        <translation>Der Account, der diese Knoten gekauft hat, wie in den Jobs angegeben.</translation>
    </message>
    <message>
        <source>the site</source>
        <translation>der Standort</translation>
    </message>
    <message>
        <source>Rails</source>
        <translation>Rails</translation>
    </message>
    <message>
        <source>Links from each node to its interconnect.</source>
        <translation>Verbindungen von jedem Knoten zu seinem Interconnect.</translation>
    </message>
    <message>
        <source>Other networks</source>
        <translation>Weitere Netze</translation>
    </message>
    <message>
        <source>Each node has one link to each, as to a storage network.</source>
        <translation>Jeder Knoten hat zu jedem davon eine Verbindung, etwa zu einem Speichernetz.</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Features</translation>
    </message>
    <message>
        <source>What jobs can ask for with --constraint, separated by commas.</source>
        <translation>Was Jobs mit --constraint anfordern können, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Stands in for GPU models</source>
        <translation>Vertritt GPU-Modelle</translation>
    </message>
    <message>
        <source>Jobs that ask for these models may run here too. Without this, new GPUs serve only jobs that take any model.</source>
        <translation>Jobs, die diese Modelle anfordern, dürfen auch hier laufen. Sonst dienen neue GPUs nur Jobs, die jedes Modell nehmen.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Nodes of lower weight are filled first.</source>
        <translation>Knoten mit kleinerem Gewicht werden zuerst belegt.</translation>
    </message>
    <message>
        <source>Host names</source>
        <translation>Hostnamen</translation>
    </message>
    <message>
        <source>made from the group&apos;s id</source>
        <translation>aus der ID der Gruppe gebildet</translation>
    </message>
    <message>
        <source>The cluster has {} nodes; the limit is {}.</source>
        <translation>Der Cluster hat {} Knoten; höchstens {} sind möglich.</translation>
    </message>
    <message>
        <source>Two nodes are named {}.</source>
        <translation>Zwei Knoten heißen {}.</translation>
    </message>
    <message>
        <source>As the cluster</source>
        <translation>Wie im Cluster</translation>
    </message>
    <message>
        <source>Never preempted</source>
        <translation>Nie verdrängt</translation>
    </message>
    <message>
        <source>Requeued</source>
        <translation>Neu eingereiht</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Per core</source>
        <translation>Je Kern</translation>
    </message>
    <message>
        <source>Billing units for each core.</source>
        <translation>Abrechnungseinheiten für jeden Kern.</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>Per GiB</source>
        <translation>Je GiB</translation>
    </message>
    <message>
        <source>Billing units for each GiB of memory.</source>
        <translation>Abrechnungseinheiten für jedes GiB Arbeitsspeicher.</translation>
    </message>
    <message>
        <source>Per GPU</source>
        <translation>Je GPU</translation>
    </message>
    <message>
        <source>Billing units for each GPU.</source>
        <translation>Abrechnungseinheiten für jede GPU.</translation>
    </message>
    <message>
        <source>Per node</source>
        <translation>Je Knoten</translation>
    </message>
    <message>
        <source>Billing units for each node.</source>
        <translation>Abrechnungseinheiten für jeden Knoten.</translation>
    </message>
    <message>
        <source>The nodes that are charged at these weights.</source>
        <translation>Die Knoten, die mit diesen Gewichten abgerechnet werden.</translation>
    </message>
    <message>
        <source>Billing weights</source>
        <translation>Abrechnungsgewichte</translation>
    </message>
    <message>
        <source>These replace all of the partition&apos;s.</source>
        <translation>Sie ersetzen alle Gewichte der Partition.</translation>
    </message>
    <message>
        <source>Default per core</source>
        <translation>Standard je Kern</translation>
    </message>
    <message>
        <source>For jobs that ask for no memory (DefMemPerCPU).</source>
        <translation>Für Jobs, die keinen Arbeitsspeicher anfordern (DefMemPerCPU).</translation>
    </message>
    <message>
        <source>Default per node</source>
        <translation>Standard je Knoten</translation>
    </message>
    <message>
        <source>Used where no default per core is set (DefMemPerNode).</source>
        <translation>Gilt, wenn kein Standard je Kern gesetzt ist (DefMemPerNode).</translation>
    </message>
    <message>
        <source>Most per core</source>
        <translation>Höchstens je Kern</translation>
    </message>
    <message>
        <source>A job that needs more is given more cores (MaxMemPerCPU).</source>
        <translation>Ein Job, der mehr braucht, erhält mehr Kerne (MaxMemPerCPU).</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Takes the jobs that name no partition.</source>
        <translation>Nimmt die Jobs auf, die keine Partition angeben.</translation>
    </message>
    <message>
        <source>Jobs with a longer time limit cannot run here (MaxTime).</source>
        <translation>Jobs mit längerem Zeitlimit können hier nicht laufen (MaxTime).</translation>
    </message>
    <message>
        <source>Wider jobs cannot run here (MaxNodes).</source>
        <translation>Jobs mit mehr Knoten können hier nicht laufen (MaxNodes).</translation>
    </message>
    <message>
        <source>Whole nodes only</source>
        <translation>Nur ganze Knoten</translation>
    </message>
    <message>
        <source>Jobs never share a node (OverSubscribe=EXCLUSIVE).</source>
        <translation>Jobs teilen sich nie einen Knoten (OverSubscribe=EXCLUSIVE).</translation>
    </message>
    <message>
        <source>Also takes jobs of</source>
        <translation>Übernimmt auch Jobs von</translation>
    </message>
    <message>
        <source>Partitions that the history names but the cluster no longer has, separated by commas. Add (none) for jobs that name no partition.</source>
        <translation>Partitionen aus der Historie, die der Cluster nicht mehr hat, durch Kommas getrennt. Ergänzen Sie (none) für Jobs, die keine Partition angeben.</translation>
    </message>
    <message>
        <source>no other partition</source>
        <translation>keiner anderen Partition</translation>
    </message>
    <message>
        <source>These replace the cluster&apos;s own rules.</source>
        <translation>Sie ersetzen die Regeln des Clusters.</translation>
    </message>
    <message>
        <source>Default time limit</source>
        <translation>Standard-Zeitlimit</translation>
    </message>
    <message>
        <source>For jobs that give none (DefaultTime).</source>
        <translation>Für Jobs, die keines angeben (DefaultTime).</translation>
    </message>
    <message>
        <source>the longest allowed</source>
        <translation>das längste erlaubte</translation>
    </message>
    <message>
        <source>Priority tier</source>
        <translation>Prioritätsstufe</translation>
    </message>
    <message>
        <source>Jobs of a higher tier go first, whatever their priority (PriorityTier).</source>
        <translation>Jobs einer höheren Stufe kommen zuerst, unabhängig von ihrer Priorität (PriorityTier).</translation>
    </message>
    <message>
        <source>Priority factor</source>
        <translation>Prioritätsfaktor</translation>
    </message>
    <message>
        <source>Counts towards a job&apos;s priority (PriorityJobFactor).</source>
        <translation>Geht in die Priorität eines Jobs ein (PriorityJobFactor).</translation>
    </message>
    <message>
        <source>Partition QOS</source>
        <translation>Partitions-QOS</translation>
    </message>
    <message>
        <source>Its limits apply to every job here (QOS).</source>
        <translation>Ihre Limits gelten hier für jeden Job (QOS).</translation>
    </message>
    <message>
        <source>Jobs of any other QOS cannot run here (AllowQos).</source>
        <translation>Jobs mit anderer QOS können hier nicht laufen (AllowQos).</translation>
    </message>
    <message>
        <source>Allowed accounts</source>
        <translation>Erlaubte Accounts</translation>
    </message>
    <message>
        <source>Names separated by commas (AllowAccounts).</source>
        <translation>Durch Kommas getrennte Namen (AllowAccounts).</translation>
    </message>
    <message>
        <source>Denied accounts</source>
        <translation>Gesperrte Accounts</translation>
    </message>
    <message>
        <source>Names separated by commas (DenyAccounts).</source>
        <translation>Durch Kommas getrennte Namen (DenyAccounts).</translation>
    </message>
    <message>
        <source>Applies when preemption is by partition (PreemptMode).</source>
        <translation>Gilt bei Verdrängung nach Partition (PreemptMode).</translation>
    </message>
    <message>
        <source>What counts as usage, for budgets and fair share (TRESBillingWeights).</source>
        <translation>Was für Kontingente und Fairshare als Nutzung zählt (TRESBillingWeights).</translation>
    </message>
    <message>
        <source>Rates by node type</source>
        <translation>Sätze nach Knotentyp</translation>
    </message>
    <message>
        <source>What budgets are charged for dearer or cheaper nodes, such as each GPU model.</source>
        <translation>Was Kontingenten für teurere oder günstigere Knoten berechnet wird, etwa je GPU-Modell.</translation>
    </message>
    <message>
        <source>Allocate in steps of</source>
        <translation>Zuteilen in Schritten von</translation>
    </message>
    <message>
        <source>A job is given, and charged for, a multiple of this on each node.</source>
        <translation>Ein Job erhält und bezahlt auf jedem Knoten ein Vielfaches davon.</translation>
    </message>
    <message>
        <source>cores</source>
        <translation>Kerne</translation>
    </message>
    <message>
        <source>single cores</source>
        <translation>einzelnen Kernen</translation>
    </message>
    <message>
        <source>The results say how often it is kept. It moves no job.</source>
        <translation>Die Ergebnisse zeigen, wie oft die Zusage eingehalten wird. Sie verschiebt keinen Job.</translation>
    </message>
    <message>
        <source>no promise</source>
        <translation>keine Zusage</translation>
    </message>
    <message>
        <source>The design has no “{}”.</source>
        <translation>Im Entwurf gibt es „{}“ nicht.</translation>
    </message>
    <message>
        <source>“{}” is not an id: use letters, digits, dashes and underscores.</source>
        <translation>„{}“ ist keine ID: Verwenden Sie Buchstaben, Ziffern, Binde- und Unterstriche.</translation>
    </message>
    <message>
        <source>The design already has “{}”.</source>
        <translation>Im Entwurf gibt es „{}“ bereits.</translation>
    </message>
    <message>
        <source>“{}” is not a single value.</source>
        <translation>„{}“ ist kein einzelner Wert.</translation>
    </message>
    <message>
        <source>“{}” cannot be changed by this amount.</source>
        <translation>„{}“ lässt sich nicht um diesen Betrag ändern.</translation>
    </message>
    <message>
        <source>“{}” is not an item of a list.</source>
        <translation>„{}“ ist kein Eintrag einer Liste.</translation>
    </message>
    <message>
        <source>“{}” is the same in every option.</source>
        <translation>„{}“ ist in allen Varianten gleich.</translation>
    </message>
    <message>
        <source>There is no option “{}”. The project has: {}.</source>
        <translation>Es gibt keine Variante „{}“. Das Projekt enthält: {}.</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Enter the power. Until then, energy cost is unknown.</source>
        <translation>Geben Sie die Leistungsaufnahme ein. Bis dahin sind die Energiekosten unbekannt.</translation>
    </message>
    <message>
        <source>Its change to {} no longer applies, so take it back. {}</source>
        <translation>Ihre Änderung an {} greift nicht mehr; nehmen Sie sie zurück. {}</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>gemessen</translation>
    </message>
    <message>
        <source>quoted</source>
        <translation>laut Quelle</translation>
    </message>
    <message>
        <source>assumed</source>
        <translation>angenommen</translation>
    </message>
    <message>
        <source>{}: node</source>
        <translation>{}: Knoten</translation>
    </message>
    <message>
        <source>{}: fee per node</source>
        <translation>{}: Gebühr je Knoten</translation>
    </message>
    <message>
        <source>{}: spare node to fill a pack</source>
        <translation>{}: Reserveknoten zum Auffüllen eines Pakets</translation>
    </message>
    <message>
        <source>{}: service node</source>
        <translation>{}: Serviceknoten</translation>
    </message>
    <message>
        <source>Such as Old files, or When nearly full.</source>
        <translation>Etwa „Alte Dateien“ oder „Wenn fast voll“.</translation>
    </message>
    <message>
        <source>Age counts from</source>
        <translation>Alter zählt ab</translation>
    </message>
    <message>
        <source>Reading and writing are both access. A lease runs from creation, and can be extended.</source>
        <translation>Lesen und Schreiben gelten beide als Zugriff. Ein Workspace läuft ab dem Anlegen und lässt sich verlängern.</translation>
    </message>
    <message>
        <source>Last access</source>
        <translation>Letzter Zugriff</translation>
    </message>
    <message>
        <source>Last modification</source>
        <translation>Letzte Änderung</translation>
    </message>
    <message>
        <source>Creation</source>
        <translation>Erstellung</translation>
    </message>
    <message>
        <source>Start of lease</source>
        <translation>Beginn des Workspace</translation>
    </message>
    <message>
        <source>Purge age</source>
        <translation>Löschfrist</translation>
    </message>
    <message>
        <source>Older data is purged. For a lease, its term.</source>
        <translation>Ältere Daten werden bereinigt. Bei einem Workspace seine Laufzeit.</translation>
    </message>
    <message>
        <source>Sweep every</source>
        <translation>Bereinigungslauf alle</translation>
    </message>
    <message>
        <source>How often the rule is applied. A continuous purge is a daily one.</source>
        <translation>Wie oft die Regel angewandt wird. Eine fortlaufende Bereinigung gilt als tägliche.</translation>
    </message>
    <message>
        <source>Notice or grace</source>
        <translation>Vorwarn- oder Schonfrist</translation>
    </message>
    <message>
        <source>How long data stays, and takes room, after its owner is told that it is due or its lease ends.</source>
        <translation>Wie lange Daten noch bleiben und Platz belegen, nachdem ihr Eigentümer gewarnt wurde oder ihr Workspace abgelaufen ist.</translation>
    </message>
    <message>
        <source>Extensions</source>
        <translation>Verlängerungen</translation>
    </message>
    <message>
        <source>How often a lease can be renewed for another term. Owners renew what they still want.</source>
        <translation>Wie oft sich ein Workspace um eine weitere Laufzeit verlängern lässt. Eigentümer verlängern, was sie noch brauchen.</translation>
    </message>
    <message>
        <source>High watermark</source>
        <translation>Obere Füllmarke</translation>
    </message>
    <message>
        <source>The rule acts only when the tier is this full, of bytes or of files.</source>
        <translation>Die Regel greift erst, wenn die Speicherebene so voll ist, nach Bytes oder nach Dateien.</translation>
    </message>
    <message>
        <source>always</source>
        <translation>immer</translation>
    </message>
    <message>
        <source>Low watermark</source>
        <translation>Untere Füllmarke</translation>
    </message>
    <message>
        <source>The oldest data goes first, until the tier is down to this.</source>
        <translation>Die ältesten Daten gehen zuerst, bis die Speicherebene auf diesen Stand gesunken ist.</translation>
    </message>
    <message>
        <source>all that is due</source>
        <translation>alles Fällige</translation>
    </message>
    <message>
        <source>Only files from</source>
        <translation>Nur Dateien ab</translation>
    </message>
    <message>
        <source>Smaller files are left to other rules.</source>
        <translation>Kleinere Dateien bleiben anderen Regeln überlassen.</translation>
    </message>
    <message>
        <source>any size</source>
        <translation>jede Größe</translation>
    </message>
    <message>
        <source>Only accounts</source>
        <translation>Nur Accounts</translation>
    </message>
    <message>
        <source>Such as those with a large quota, as the jobs name them. A * stands for any text.</source>
        <translation>Etwa solche mit großer Quota, wie in den Jobs angegeben. Ein * steht für beliebigen Text.</translation>
    </message>
    <message>
        <source>Exempt accounts</source>
        <translation>Ausgenommene Accounts</translation>
    </message>
    <message>
        <source>What their jobs write is spared. A * stands for any text.</source>
        <translation>Was ihre Jobs schreiben, bleibt verschont. Ein * steht für beliebigen Text.</translation>
    </message>
    <message>
        <source>Exempt data</source>
        <translation>Ausgenommene Daten</translation>
    </message>
    <message>
        <source>The part of all other new data that is spared, as by its folder.</source>
        <translation>Der Teil aller übrigen neuen Daten, der verschont bleibt, etwa wegen seines Ordners.</translation>
    </message>
    <message>
        <source>Migrate to</source>
        <translation>Verlagern nach</translation>
    </message>
    <message>
        <source>The tier that takes the data. What is wanted again is copied back.</source>
        <translation>Die Speicherebene, die die Daten aufnimmt. Was wieder gebraucht wird, wird zurückkopiert.</translation>
    </message>
    <message>
        <source>delete</source>
        <translation>löschen</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Überschrift</translation>
    </message>
    <message>
        <source>Stands above the note.</source>
        <translation>Steht über der Anmerkung.</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>Kapitel</translation>
    </message>
    <message>
        <source>The note opens this chapter, and is left out with it.</source>
        <translation>Die Anmerkung eröffnet dieses Kapitel und entfällt mit ihm.</translation>
    </message>
    <message>
        <source>Recommendation</source>
        <translation>Empfehlung</translation>
    </message>
    <message>
        <source>The replay against the record</source>
        <translation>Simulation und Aufzeichnung im Vergleich</translation>
    </message>
    <message>
        <source>Who gains and who loses</source>
        <translation>Wer gewinnt und wer verliert</translation>
    </message>
    <message>
        <source>Money and the machine room</source>
        <translation>Geld und Rechnerraum</translation>
    </message>
    <message>
        <source>How sure this is</source>
        <translation>Wie sicher das ist</translation>
    </message>
    <message>
        <source>The designs</source>
        <translation>Die Entwürfe</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>Annahmen</translation>
    </message>
    <message>
        <source>Appendix</source>
        <translation>Anhang</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Printed as it is typed.</source>
        <translation>Wird so gedruckt wie eingegeben.</translation>
    </message>
    <message>
        <source>The history replayed against the history recorded.</source>
        <translation>Die simulierte Historie im Vergleich zur aufgezeichneten.</translation>
    </message>
    <message>
        <source>Waits before and after, and work that cannot run.</source>
        <translation>Wartezeiten vorher und nachher sowie Arbeit, die nicht laufen kann.</translation>
    </message>
    <message>
        <source>Cash by year and funding source, the charge rate and the room check.</source>
        <translation>Auszahlungen nach Jahr und Mittelquelle, der Kostensatz und die Prüfung des Rechnerraums.</translation>
    </message>
    <message>
        <source>Ranges, and how often the winner won.</source>
        <translation>Intervalle und wie oft die beste Variante vorn lag.</translation>
    </message>
    <message>
        <source>Diagrams, changes and bills of materials.</source>
        <translation>Schaubilder, Änderungen und Stücklisten.</translation>
    </message>
    <message>
        <source>What was measured, quoted or assumed, and what was left out.</source>
        <translation>Was gemessen, einer Quelle entnommen oder angenommen ist und was unberücksichtigt blieb.</translation>
    </message>
    <message>
        <source>The search</source>
        <translation>Die Suche</translation>
    </message>
    <message>
        <source>The best mixes, if the search has been run for the plan as it is.</source>
        <translation>Die besten Kombinationen, sofern die Suche für den jetzigen Plan gelaufen ist.</translation>
    </message>
    <message>
        <source>Work done and use of the nodes.</source>
        <translation>Geleistete Arbeit und Auslastung der Knoten.</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>Wartezeiten</translation>
    </message>
    <message>
        <source>Waits in detail, and their causes.</source>
        <translation>Wartezeiten im Einzelnen und ihre Ursachen.</translation>
    </message>
    <message>
        <source>Run times</source>
        <translation>Laufzeiten</translation>
    </message>
    <message>
        <source>How the options change run times.</source>
        <translation>Wie die Varianten die Laufzeiten ändern.</translation>
    </message>
    <message>
        <source>Fullness and purges.</source>
        <translation>Füllstand und Bereinigungen.</translation>
    </message>
    <message>
        <source>Capacity, the cloud and carbon</source>
        <translation>Kapazität, Cloud und CO₂</translation>
    </message>
    <message>
        <source>What the chapter on money leaves out.</source>
        <translation>Was das Kapitel zum Geld auslässt.</translation>
    </message>
    <message>
        <source>Owners and budgets</source>
        <translation>Eigentümer und Kontingente</translation>
    </message>
    <message>
        <source>What owners and the campus get.</source>
        <translation>Was Eigentümer und die übrige Einrichtung erhalten.</translation>
    </message>
    <message>
        <source>Work for the price</source>
        <translation>Arbeit für den Preis</translation>
    </message>
    <message>
        <source>How the node types compare as bids.</source>
        <translation>Wie die Knotentypen als Angebote abschneiden.</translation>
    </message>
    <message>
        <source>Institution</source>
        <translation>Einrichtung</translation>
    </message>
    <message>
        <source>Prepared by</source>
        <translation>Erstellt von</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>The size of the pages.</source>
        <translation>Das Format der Seiten.</translation>
    </message>
    <message>
        <source>As is usual in this country</source>
        <translation>Wie hierzulande üblich</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Name users</source>
        <translation>Nutzer namentlich nennen</translation>
    </message>
    <message>
        <source>Unless this is set, a number stands for each user, also in the names of accounts and nodes.</source>
        <translation>Sonst steht für jeden Nutzer eine Nummer, auch in den Namen von Accounts und Knoten.</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Kapitel</translation>
    </message>
    <message>
        <source>What follows the recommendation.</source>
        <translation>Was auf die Empfehlung folgt.</translation>
    </message>
    <message>
        <source>The technical sections that end the report.</source>
        <translation>Die technischen Abschnitte am Ende des Berichts.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Anmerkungen</translation>
    </message>
    <message>
        <source>Your own words, each in a chapter of your choice.</source>
        <translation>Ihre eigenen Worte, jeweils in einem Kapitel Ihrer Wahl.</translation>
    </message>
    <message>
        <source>With more power per rack, {} would do.</source>
        <translation>Mit mehr Leistung je Rack käme man mit {} aus.</translation>
    </message>
    <message>
        <source>One “{}” takes that much.</source>
        <translation>So viel braucht allein „{}“.</translation>
    </message>
    <message>
        <source>From {} the design needs {} in one rack, and the room allows {}.</source>
        <translation>Ab {} braucht der Entwurf {} in einem Rack, der Rechnerraum erlaubt {}.</translation>
    </message>
    <message>
        <source>From {} the design needs {} of power, and the room allows {}.</source>
        <translation>Ab {} braucht der Entwurf {} Leistung, der Rechnerraum erlaubt {}.</translation>
    </message>
    <message>
        <source>From {} the design needs {} of cooling, and the room allows {}.</source>
        <translation>Ab {} braucht der Entwurf {} Kühlleistung, der Rechnerraum erlaubt {}.</translation>
    </message>
    <message>
        <source>From {} the design needs {}, and the room allows {}.</source>
        <translation>Ab {} braucht der Entwurf {}, der Rechnerraum erlaubt {}.</translation>
    </message>
    <message numerus="yes">
        <source>{} rack</source>
        <translation>
            <numerusform>{} Rack</numerusform>
            <numerusform>{} Racks</numerusform>
        </translation>
        <extra-po-msgid_plural>{} racks</extra-po-msgid_plural>
    </message>
    <message>
        <source>{} kW</source>
        <translation>{} kW</translation>
    </message>
    <message>
        <source>at least {}</source>
        <translation>mindestens {}</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>The terms on which all options are compared.</source>
        <translation>Die Bedingungen, unter denen alle Varianten verglichen werden.</translation>
    </message>
    <message>
        <source>Node types</source>
        <translation>Knotentypen</translation>
    </message>
    <message>
        <source>Each kind of node, with its hardware, power and price.</source>
        <translation>Jede Art von Knoten mit Hardware, Leistungsaufnahme und Preis.</translation>
    </message>
    <message>
        <source>Node groups</source>
        <translation>Knotengruppen</translation>
    </message>
    <message>
        <source>How many nodes there are of each type, and which partitions they serve.</source>
        <translation>Wie viele Knoten es von jedem Typ gibt und welchen Partitionen sie dienen.</translation>
    </message>
    <message>
        <source>The queues that jobs are sent to. Node groups name the ones they join.</source>
        <translation>Die Warteschlangen, an die Jobs gehen. Jede Knotengruppe nennt die, zu denen sie gehört.</translation>
    </message>
    <message>
        <source>Scheduling</source>
        <translation>Scheduling</translation>
    </message>
    <message>
        <source>How waiting jobs are chosen and placed.</source>
        <translation>Wie wartende Jobs ausgewählt und platziert werden.</translation>
    </message>
    <message>
        <source>Levels of service, each with its priority and limits.</source>
        <translation>Dienstgüteklassen, jede mit ihrer Priorität und ihren Limits.</translation>
    </message>
    <message>
        <source>Accounts and users</source>
        <translation>Accounts und Nutzer</translation>
    </message>
    <message>
        <source>The fair-share tree and its limits. Anyone not listed has one share.</source>
        <translation>Der Fairshare-Baum und seine Limits. Wer nicht aufgeführt ist, hat einen Anteil.</translation>
    </message>
    <message>
        <source>Reservations</source>
        <translation>Reservierungen</translation>
    </message>
    <message>
        <source>Nodes set aside for a time, as for maintenance.</source>
        <translation>Zeitweise reservierte Knoten, etwa für Wartungsarbeiten.</translation>
    </message>
    <message>
        <source>Budgets</source>
        <translation>Kontingente</translation>
    </message>
    <message>
        <source>The service units that pay for jobs. A job that no budget covers runs uncharged.</source>
        <translation>Die Abrechnungseinheiten, mit denen Jobs bezahlt werden. Ein Job, den kein Kontingent deckt, läuft ohne Abrechnung.</translation>
    </message>
    <message>
        <source>Interconnects</source>
        <translation>Interconnects</translation>
    </message>
    <message>
        <source>The networks between nodes, and to storage.</source>
        <translation>Die Netze zwischen den Knoten und zum Speicher.</translation>
    </message>
    <message>
        <source>Each tier, with its size, speed, price and purge rules.</source>
        <translation>Jede Speicherebene mit Größe, Geschwindigkeit, Preis und Bereinigungsregeln.</translation>
    </message>
    <message>
        <source>Service nodes</source>
        <translation>Serviceknoten</translation>
    </message>
    <message>
        <source>Login, portal and management nodes, which run no jobs.</source>
        <translation>Login-, Portal- und Verwaltungsknoten, auf denen keine Jobs laufen.</translation>
    </message>
    <message>
        <source>Machine room</source>
        <translation>Rechnerraum</translation>
    </message>
    <message>
        <source>Its limits, and what it costs to house and power the cluster.</source>
        <translation>Die Grenzen des Rechnerraums und was Unterbringung und Strom des Clusters kosten.</translation>
    </message>
    <message>
        <source>Running costs</source>
        <translation>Betriebskosten</translation>
    </message>
    <message>
        <source>What the cluster costs besides hardware and energy.</source>
        <translation>Was der Cluster neben Hardware und Energie kostet.</translation>
    </message>
    <message>
        <source>Funding sources</source>
        <translation>Mittelquellen</translation>
    </message>
    <message>
        <source>Who pays.</source>
        <translation>Wer bezahlt.</translation>
    </message>
    <message>
        <source>Job classes</source>
        <translation>Jobklassen</translation>
    </message>
    <message>
        <source>Rules that sort imported and generated jobs alike. The first that matches wins.</source>
        <translation>Regeln, die importierte wie erzeugte Jobs einordnen. Die erste passende gilt.</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>Generator</translation>
    </message>
    <message>
        <source>Makes a workload where there is no history. It is sized on the baseline and shared by all options.</source>
        <translation>Erzeugt einen Workload, wenn es keine Historie gibt. Er wird an der Ausgangslage bemessen und gilt für alle Varianten.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Only the jobs that pass are replayed. The others stay in the project.</source>
        <translation>Nur die passenden Jobs werden simuliert. Die übrigen bleiben im Projekt.</translation>
    </message>
    <message>
        <source>How much work is expected, and how long it may wait.</source>
        <translation>Wie viel Arbeit erwartet wird und wie lange sie warten darf.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>What a search may buy, and what it looks for.</source>
        <translation>Was eine Suche beschaffen darf und wonach sie sucht.</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Another has this name.</source>
        <translation>Dieser Name ist schon vergeben.</translation>
    </message>
    <message>
        <source>Choose one.</source>
        <translation>Treffen Sie eine Auswahl.</translation>
    </message>
    <message>
        <source>“{}” no longer exists. Choose another.</source>
        <translation>„{}“ gibt es nicht mehr. Wählen Sie etwas anderes.</translation>
    </message>
    <message>
        <source>This leaves no core for jobs.</source>
        <translation>So bleibt kein Kern für Jobs.</translation>
    </message>
    <message>
        <source>This leaves no memory for jobs.</source>
        <translation>So bleibt kein Arbeitsspeicher für Jobs.</translation>
    </message>
    <message>
        <source>A busy node cannot draw less than an idle one.</source>
        <translation>Ein Knoten kann bei Volllast nicht weniger aufnehmen als im Leerlauf.</translation>
    </message>
    <message>
        <source>These nodes are in no partition, so they will stand idle.</source>
        <translation>Diese Knoten gehören zu keiner Partition und bleiben daher ungenutzt.</translation>
    </message>
    <message>
        <source>These nodes retire before they enter service, so they run no job.</source>
        <translation>Diese Knoten gehen außer Betrieb, bevor sie in Betrieb kommen, daher läuft kein Job auf ihnen.</translation>
    </message>
    <message>
        <source>The cluster has no nodes. Add some, or import a site&apos;s files.</source>
        <translation>Der Cluster hat keine Knoten. Fügen Sie welche hinzu, oder importieren Sie die Dateien eines Standorts.</translation>
    </message>
    <message>
        <source>The cluster has no partition. Add one.</source>
        <translation>Der Cluster hat keine Partition. Fügen Sie eine hinzu.</translation>
    </message>
    <message>
        <source>Only one partition can be the default.</source>
        <translation>Nur eine Partition kann der Standard sein.</translation>
    </message>
    <message>
        <source>This is longer than the longest job allowed.</source>
        <translation>Das ist länger als der längste erlaubte Job.</translation>
    </message>
    <message>
        <source>The parent must be an account, not a user.</source>
        <translation>Übergeordnet sein kann nur ein Account, kein Nutzer.</translation>
    </message>
    <message>
        <source>Its parents go round in a circle, or more than {} deep.</source>
        <translation>Seine übergeordneten Accounts bilden einen Kreis oder mehr als {} Ebenen.</translation>
    </message>
    <message>
        <source>Choose a day of the plan, from {} and before {}.</source>
        <translation>Wählen Sie einen Tag des Plans, ab dem {} und vor dem {}.</translation>
    </message>
    <message>
        <source>This is below the fewest cores.</source>
        <translation>Das liegt unter der Mindestzahl an Kernen.</translation>
    </message>
    <message>
        <source>This is before the first day.</source>
        <translation>Das liegt vor dem ersten Tag.</translation>
    </message>
    <message>
        <source>Full pass every</source>
        <translation>Voller Durchlauf alle</translation>
    </message>
    <message>
        <source>How often the whole queue is examined (sched_interval).</source>
        <translation>Wie oft die ganze Warteschlange geprüft wird (sched_interval).</translation>
    </message>
    <message>
        <source>Delay after submission</source>
        <translation>Verzögerung nach dem Einreichen</translation>
    </message>
    <message>
        <source>The least time between passes that submissions cause (batch_sched_delay).</source>
        <translation>Der Mindestabstand zwischen Durchläufen, die eingereichte Jobs auslösen (batch_sched_delay).</translation>
    </message>
    <message>
        <source>Depth of a quick pass</source>
        <translation>Tiefe eines schnellen Durchlaufs</translation>
    </message>
    <message>
        <source>Jobs examined when one arrives or ends (default_queue_depth).</source>
        <translation>So viele Jobs werden geprüft, wenn einer eintrifft oder endet (default_queue_depth).</translation>
    </message>
    <message>
        <source>jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Backfill</source>
        <translation>Backfill</translation>
    </message>
    <message>
        <source>Without it, jobs start only in the order of the queue (sched/builtin).</source>
        <translation>Ohne Backfill starten Jobs nur in der Reihenfolge der Warteschlange (sched/builtin).</translation>
    </message>
    <message>
        <source>Pass every</source>
        <translation>Durchlauf alle</translation>
    </message>
    <message>
        <source>How often backfill runs (bf_interval).</source>
        <translation>Wie oft Backfill läuft (bf_interval).</translation>
    </message>
    <message>
        <source>Plans ahead for</source>
        <translation>Planungsfenster</translation>
    </message>
    <message>
        <source>A job expected to start later is not protected from others (bf_window).</source>
        <translation>Ein Job, dessen Start später erwartet wird, ist nicht vor anderen geschützt (bf_window).</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Auflösung</translation>
    </message>
    <message>
        <source>Planned starts and ends are rounded to this (bf_resolution).</source>
        <translation>Geplante Start- und Endzeiten werden darauf gerundet (bf_resolution).</translation>
    </message>
    <message>
        <source>Jobs per pass</source>
        <translation>Jobs je Durchlauf</translation>
    </message>
    <message>
        <source>The most that a pass examines (bf_max_job_test).</source>
        <translation>Höchstens so viele prüft ein Durchlauf (bf_max_job_test).</translation>
    </message>
    <message>
        <source>Jobs per user and pass</source>
        <translation>Jobs je Nutzer und Durchlauf</translation>
    </message>
    <message>
        <source>A user&apos;s further jobs are skipped (bf_max_job_user).</source>
        <translation>Weitere Jobs eines Nutzers werden übersprungen (bf_max_job_user).</translation>
    </message>
    <message>
        <source>Planned tasks per array</source>
        <translation>Eingeplante Tasks je Array</translation>
    </message>
    <message>
        <source>The most that get a planned start (bf_max_job_array_resv).</source>
        <translation>Höchstens so viele erhalten einen geplanten Start (bf_max_job_array_resv).</translation>
    </message>
    <message>
        <source>Weight of age</source>
        <translation>Gewicht des Alters</translation>
    </message>
    <message>
        <source>Favours jobs that have waited (PriorityWeightAge).</source>
        <translation>Bevorzugt Jobs, die schon gewartet haben (PriorityWeightAge).</translation>
    </message>
    <message>
        <source>Weight of fair share</source>
        <translation>Gewicht des Fairshare</translation>
    </message>
    <message>
        <source>Favours users who have had less than their share (PriorityWeightFairshare).</source>
        <translation>Bevorzugt Nutzer, die weniger als ihren Anteil erhalten haben (PriorityWeightFairshare).</translation>
    </message>
    <message>
        <source>Weight of job size</source>
        <translation>Gewicht der Jobgröße</translation>
    </message>
    <message>
        <source>Favours large jobs (PriorityWeightJobSize).</source>
        <translation>Bevorzugt große Jobs (PriorityWeightJobSize).</translation>
    </message>
    <message>
        <source>Weight of partition</source>
        <translation>Gewicht der Partition</translation>
    </message>
    <message>
        <source>Scales each partition&apos;s priority factor (PriorityWeightPartition).</source>
        <translation>Skaliert den Prioritätsfaktor jeder Partition (PriorityWeightPartition).</translation>
    </message>
    <message>
        <source>Weight of QOS</source>
        <translation>Gewicht der QOS</translation>
    </message>
    <message>
        <source>Scales the priority of each QOS (PriorityWeightQOS).</source>
        <translation>Skaliert die Priorität jeder QOS (PriorityWeightQOS).</translation>
    </message>
    <message>
        <source>Favour small jobs</source>
        <translation>Kleine Jobs bevorzugen</translation>
    </message>
    <message>
        <source>Turns the size factor round (PriorityFavorSmall).</source>
        <translation>Kehrt den Größenfaktor um (PriorityFavorSmall).</translation>
    </message>
    <message>
        <source>Age counts up to</source>
        <translation>Alter zählt bis</translation>
    </message>
    <message>
        <source>Waiting longer adds no priority (PriorityMaxAge).</source>
        <translation>Längeres Warten erhöht die Priorität nicht weiter (PriorityMaxAge).</translation>
    </message>
    <message>
        <source>Usage halves in</source>
        <translation>Halbwertszeit der Nutzung</translation>
    </message>
    <message>
        <source>Zero keeps usage for ever (PriorityDecayHalfLife).</source>
        <translation>Bei null bleibt die Nutzung für immer angerechnet (PriorityDecayHalfLife).</translation>
    </message>
    <message>
        <source>Refreshed every</source>
        <translation>Neuberechnung alle</translation>
    </message>
    <message>
        <source>How often priorities are worked out again (PriorityCalcPeriod).</source>
        <translation>Wie oft die Prioritäten neu berechnet werden (PriorityCalcPeriod).</translation>
    </message>
    <message>
        <source>Fair share by</source>
        <translation>Fairshare nach</translation>
    </message>
    <message>
        <source>How past use becomes a priority. The classic formula is PriorityFlags=NO_FAIR_TREE.</source>
        <translation>Wie aus früherer Nutzung eine Priorität wird. Die klassische Formel ist PriorityFlags=NO_FAIR_TREE.</translation>
    </message>
    <message>
        <source>Fair Tree</source>
        <translation>Fair Tree</translation>
    </message>
    <message>
        <source>Classic formula</source>
        <translation>Klassische Formel</translation>
    </message>
    <message>
        <source>Billing takes</source>
        <translation>Abgerechnet wird</translation>
    </message>
    <message>
        <source>How a job&apos;s weighted resources make its usage. The last two are PriorityFlags=MAX_TRES and MAX_TRES_GRES.</source>
        <translation>Wie die gewichteten Ressourcen eines Jobs seine Nutzung ergeben. Die letzten beiden sind PriorityFlags=MAX_TRES und MAX_TRES_GRES.</translation>
    </message>
    <message>
        <source>The sum of the resources</source>
        <translation>Die Summe der Ressourcen</translation>
    </message>
    <message>
        <source>The largest resource</source>
        <translation>Die größte Ressource</translation>
    </message>
    <message>
        <source>The largest resource, plus GPUs</source>
        <translation>Die größte Ressource plus GPUs</translation>
    </message>
    <message>
        <source>Jobs preempt by</source>
        <translation>Verdrängung nach</translation>
    </message>
    <message>
        <source>What lets one job evict another (PreemptType).</source>
        <translation>Wodurch ein Job einen anderen verdrängen darf (PreemptType).</translation>
    </message>
    <message>
        <source>Nothing: no preemption</source>
        <translation>Keine Verdrängung</translation>
    </message>
    <message>
        <source>Partition tier</source>
        <translation>Partitionsstufe</translation>
    </message>
    <message>
        <source>Requeue preempted jobs</source>
        <translation>Verdrängte Jobs neu einreihen</translation>
    </message>
    <message>
        <source>Otherwise they are cancelled (PreemptMode).</source>
        <translation>Sonst werden sie abgebrochen (PreemptMode).</translation>
    </message>
    <message>
        <source>Kill wait</source>
        <translation>Wartezeit beim Abbruch</translation>
    </message>
    <message>
        <source>How long the scheduler expects a job to take to die (KillWait).</source>
        <translation>Wie lange ein Job nach Erwartung des Schedulers zum Beenden braucht (KillWait).</translation>
    </message>
    <message>
        <source>Message timeout</source>
        <translation>Nachrichten-Timeout</translation>
    </message>
    <message>
        <source>With the kill wait, the pause before a job evicts again (MessageTimeout).</source>
        <translation>Zusammen mit der Wartezeit beim Abbruch die Pause, bevor ein Job erneut verdrängt (MessageTimeout).</translation>
    </message>
    <message>
        <source>Its name in topology.conf.</source>
        <translation>Sein Name in topology.conf.</translation>
    </message>
    <message>
        <source>The host list of a leaf switch.</source>
        <translation>Die Hostliste eines Leaf-Switches.</translation>
    </message>
    <message>
        <source>The names of the switches below it.</source>
        <translation>Die Namen der Switches unter ihm.</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>Scheduler</translation>
    </message>
    <message>
        <source>First come, first served</source>
        <translation>Nach Eingang (FCFS)</translation>
    </message>
    <message>
        <source>EASY backfill</source>
        <translation>EASY-Backfill</translation>
    </message>
    <message>
        <source>Slurm</source>
        <translation>Slurm</translation>
    </message>
    <message>
        <source>Jobs never share a node (select/linear).</source>
        <translation>Jobs teilen sich nie einen Knoten (select/linear).</translation>
    </message>
    <message>
        <source>Count memory</source>
        <translation>Arbeitsspeicher berücksichtigen</translation>
    </message>
    <message>
        <source>A node takes jobs only while it has the memory for them (CR_Core_Memory).</source>
        <translation>Ein Knoten nimmt Jobs nur an, solange er genug Arbeitsspeicher für sie hat (CR_Core_Memory).</translation>
    </message>
    <message>
        <source>Enforce limits</source>
        <translation>Limits durchsetzen</translation>
    </message>
    <message>
        <source>Those of QOS and accounts (AccountingStorageEnforce).</source>
        <translation>Die von QOS und Accounts (AccountingStorageEnforce).</translation>
    </message>
    <message>
        <source>For partitions with no rules of their own.</source>
        <translation>Für Partitionen ohne eigene Regeln.</translation>
    </message>
    <message>
        <source>Requeues after node failures</source>
        <translation>Neustarts nach Knotenausfall</translation>
    </message>
    <message>
        <source>How often a job is run again when a node fails under it; 0 for never (JobRequeue).</source>
        <translation>Wie oft ein Job neu gestartet wird, wenn einer seiner Knoten ausfällt; 0 für nie (JobRequeue).</translation>
    </message>
    <message>
        <source>times</source>
        <translation>Mal</translation>
    </message>
    <message>
        <source>With every weight zero, jobs stand in the order of submission.</source>
        <translation>Sind alle Gewichte null, stehen die Jobs in der Reihenfolge des Einreichens.</translation>
    </message>
    <message>
        <source>Whether running jobs give way to others.</source>
        <translation>Ob laufende Jobs anderen weichen.</translation>
    </message>
    <message>
        <source>Main scheduler</source>
        <translation>Haupt-Scheduler</translation>
    </message>
    <message>
        <source>Starts jobs in the order of the queue.</source>
        <translation>Startet Jobs in der Reihenfolge der Warteschlange.</translation>
    </message>
    <message>
        <source>Backfill scheduler</source>
        <translation>Backfill-Scheduler</translation>
    </message>
    <message>
        <source>Starts jobs early where that delays no other.</source>
        <translation>Zieht Jobs vor, wenn das keinen anderen verzögert.</translation>
    </message>
    <message>
        <source>Tree topology</source>
        <translation>Baumtopologie</translation>
    </message>
    <message>
        <source>Jobs are kept under as few leaf switches as they can be.</source>
        <translation>Jobs bleiben unter so wenigen Leaf-Switches wie möglich.</translation>
    </message>
    <message>
        <source>Settings not modelled</source>
        <translation>Nicht modellierte Einstellungen</translation>
    </message>
    <message>
        <source>The report lists these, so that its readers know what the simulation leaves out.</source>
        <translation>Der Bericht führt sie auf, damit seine Leser wissen, was die Simulation auslässt.</translation>
    </message>
    <message>
        <source>The most that a mix may cost to buy, with its interconnect and storage.</source>
        <translation>Was die Beschaffung einer Kombination höchstens kosten darf, samt Interconnect und Speicher.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Waits are measured as the wait target is.</source>
        <translation>Wartezeiten werden so gemessen wie das Wartezeitziel.</translation>
    </message>
    <message>
        <source>The lowest wait</source>
        <translation>Die kürzeste Wartezeit</translation>
    </message>
    <message>
        <source>The most sustainable load</source>
        <translation>Die höchste tragbare Last</translation>
    </message>
    <message>
        <source>The least cost that meets the wait target</source>
        <translation>Die geringsten Kosten bei erfülltem Wartezeitziel</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Kandidaten</translation>
    </message>
    <message>
        <source>The node groups that may grow. For new hardware, add a group with no nodes to the baseline.</source>
        <translation>Die Knotengruppen, die wachsen dürfen. Legen Sie für neue Hardware in der Ausgangslage eine Gruppe ohne Knoten an.</translation>
    </message>
    <message>
        <source>Storage that grows</source>
        <translation>Mitwachsender Speicher</translation>
    </message>
    <message>
        <source>These tiers are enlarged in step with the cores, out of the same budget.</source>
        <translation>Diese Speicherebenen wachsen mit den Kernen, aus demselben Budget.</translation>
    </message>
    <message>
        <source>Try every mix</source>
        <translation>Jede Kombination prüfen</translation>
    </message>
    <message>
        <source>Quota for each</source>
        <translation>Quota je</translation>
    </message>
    <message>
        <source>Whose data counts together.</source>
        <translation>Wessen Daten zusammengezählt werden.</translation>
    </message>
    <message>
        <source>Space quota</source>
        <translation>Platz-Quota</translation>
    </message>
    <message>
        <source>The most that one may hold.</source>
        <translation>Was jeder höchstens belegen darf.</translation>
    </message>
    <message>
        <source>TB</source>
        <translation>TB</translation>
    </message>
    <message>
        <source>File quota</source>
        <translation>Datei-Quota</translation>
    </message>
    <message>
        <source>The most files that one may hold.</source>
        <translation>Wie viele Dateien jeder höchstens halten darf.</translation>
    </message>
    <message>
        <source>million</source>
        <translation>Mio.</translation>
    </message>
    <message>
        <source>Quotas given out</source>
        <translation>Vergebene Quotas</translation>
    </message>
    <message>
        <source>The tier is full when all of them are, even if it has room.</source>
        <translation>Sind alle ausgeschöpft, gilt die Speicherebene als voll, auch wenn sie noch Platz hat.</translation>
    </message>
    <message>
        <source>Such as Home or Scratch.</source>
        <translation>Etwa „Home“ oder „Scratch“.</translation>
    </message>
    <message>
        <source>Jobs cannot work on an archive. A node-local tier is not shared, and keeps nothing after a job.</source>
        <translation>Auf einem Archiv können Jobs nicht arbeiten. Eine knotenlokale Ebene wird nicht geteilt und behält nach einem Job nichts.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Home</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Work</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Parallel scratch</source>
        <translation>Paralleler Scratch</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Flash</translation>
    </message>
    <message>
        <source>Node-local</source>
        <translation>Knotenlokal</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>Archiv</translation>
    </message>
    <message>
        <source>Usable space. A TB is 10¹² bytes.</source>
        <translation>Nutzbarer Platz. Ein TB sind 10¹² Bytes.</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Bandbreite</translation>
    </message>
    <message>
        <source>Reading and writing, for all nodes together. Of a node-local tier, for each node.</source>
        <translation>Lesen und Schreiben, für alle Knoten zusammen. Bei einer knotenlokalen Ebene je Knoten.</translation>
    </message>
    <message>
        <source>GB/s</source>
        <translation>GB/s</translation>
    </message>
    <message>
        <source>In use today</source>
        <translation>Heute belegt</translation>
    </message>
    <message>
        <source>As df shows it. Under a purge by age, it tells how fast data arrives.</source>
        <translation>Wie df es zeigt. Bei einer Bereinigung nach Alter ergibt sich daraus, wie schnell Daten hinzukommen.</translation>
    </message>
    <message>
        <source>Growth per month</source>
        <translation>Zuwachs pro Monat</translation>
    </message>
    <message>
        <source>How much fuller it is each month, after today&apos;s purging.</source>
        <translation>Um wie viel sie jeden Monat voller wird, nach der heutigen Bereinigung.</translation>
    </message>
    <message>
        <source>Left behind per day</source>
        <translation>Neue Daten pro Tag</translation>
    </message>
    <message>
        <source>All new data, the jobs&apos; included, before any purging. It takes the place of the growth.</source>
        <translation>Alle neuen Daten, auch die der Jobs, vor jeder Bereinigung. Der Wert ersetzt den Zuwachs.</translation>
    </message>
    <message>
        <source>worked out</source>
        <translation>berechnet</translation>
    </message>
    <message>
        <source>Measured on</source>
        <translation>Gemessen am</translation>
    </message>
    <message>
        <source>The day of those figures. The projection runs from then.</source>
        <translation>Der Tag dieser Werte. Die Hochrechnung beginnt dort.</translation>
    </message>
    <message>
        <source>the plan&apos;s first day</source>
        <translation>erster Tag des Plans</translation>
    </message>
    <message>
        <source>Price per TB</source>
        <translation>Preis je TB</translation>
    </message>
    <message>
        <source>The purchase price of a usable terabyte.</source>
        <translation>Der Kaufpreis eines nutzbaren Terabytes.</translation>
    </message>
    <message>
        <source>Price per GB/s</source>
        <translation>Preis je GB/s</translation>
    </message>
    <message>
        <source>Of the servers, where bandwidth is bought apart from space.</source>
        <translation>Für die Server, wenn Bandbreite getrennt vom Platz beschafft wird.</translation>
    </message>
    <message>
        <source>included</source>
        <translation>inbegriffen</translation>
    </message>
    <message>
        <source>When these prices were quoted.</source>
        <translation>Wann diese Preise angeboten wurden.</translation>
    </message>
    <message>
        <source>Rent per TB and year</source>
        <translation>Miete je TB und Jahr</translation>
    </message>
    <message>
        <source>A rented tier is not bought, and takes neither power nor space in the room.</source>
        <translation>Eine gemietete Speicherebene wird nicht beschafft und braucht im Rechnerraum weder Strom noch Platz.</translation>
    </message>
    <message>
        <source>not rented</source>
        <translation>nicht gemietet</translation>
    </message>
    <message>
        <source>The baseline&apos;s owned capacity costs nothing to buy. Capacity that an option adds is always bought.</source>
        <translation>Vorhandene Kapazität der Ausgangslage kostet in der Beschaffung nichts. Kapazität, die eine Variante ergänzt, wird immer beschafft.</translation>
    </message>
    <message>
        <source>Backup overhead</source>
        <translation>Zuschlag für Backups</translation>
    </message>
    <message>
        <source>Space for snapshots and copies, on top of the capacity. It is paid for, powered and housed.</source>
        <translation>Platz für Snapshots und Kopien, zusätzlich zur Kapazität. Er kostet Geld, Strom und Stellfläche.</translation>
    </message>
    <message>
        <source>Power per TB</source>
        <translation>Leistung je TB</translation>
    </message>
    <message>
        <source>Drawn day and night.</source>
        <translation>Wird rund um die Uhr aufgenommen.</translation>
    </message>
    <message>
        <source>Space per rack unit</source>
        <translation>Kapazität je HE</translation>
    </message>
    <message>
        <source>Usable space, over the height of its enclosures and servers.</source>
        <translation>Nutzbarer Platz, geteilt durch die Höhe der Gehäuse und Server.</translation>
    </message>
    <message>
        <source>Attached to</source>
        <translation>Angebunden an</translation>
    </message>
    <message>
        <source>A node&apos;s link to this interconnect caps its reading and writing.</source>
        <translation>Die Verbindung eines Knotens zu diesem Interconnect begrenzt sein Lesen und Schreiben.</translation>
    </message>
    <message>
        <source>each node&apos;s own</source>
        <translation>den des jeweiligen Knotens</translation>
    </message>
    <message>
        <source>Restaging speed</source>
        <translation>Datenrate beim Zurückholen</translation>
    </message>
    <message>
        <source>How fast a job gets purged data back, while it waits. The default is assumed.</source>
        <translation>Wie schnell ein Job bereinigte Daten zurückerhält, während er wartet. Die Vorgabe ist angenommen.</translation>
    </message>
    <message>
        <source>File limit</source>
        <translation>Höchstzahl an Dateien</translation>
    </message>
    <message>
        <source>With this many files the tier is full, whatever their size.</source>
        <translation>Mit so vielen Dateien ist die Speicherebene voll, gleich wie groß sie sind.</translation>
    </message>
    <message>
        <source>Quotas</source>
        <translation>Quotas</translation>
    </message>
    <message>
        <source>What one user or account may hold.</source>
        <translation>Was ein Nutzer oder Account belegen darf.</translation>
    </message>
    <message>
        <source>Other data</source>
        <translation>Sonstige Daten</translation>
    </message>
    <message>
        <source>The files that no job class accounts for, and how long they are used.</source>
        <translation>Die Dateien, die auf keine Jobklasse zurückgehen, und wie lange sie genutzt werden.</translation>
    </message>
    <message>
        <source>Purge rules</source>
        <translation>Bereinigungsregeln</translation>
    </message>
    <message>
        <source>Data goes by whichever rule reaches it first.</source>
        <translation>Daten gehen nach der Regel, die sie zuerst erfasst.</translation>
    </message>
    <message>
        <source>{} in {}</source>
        <translation>{} in {}</translation>
    </message>
    <message>
        <source>From {} readings of {}, {} to {}.</source>
        <translation>Aus {} Messwerten von {}, {} bis {}.</translation>
    </message>
    <message>
        <source>Falls taken for purges, and left out of the growth: {}.</source>
        <translation>Rückgänge, die als Bereinigung gelten und nicht zum Zuwachs zählen: {}.</translation>
    </message>
    <message>
        <source>It has been shrinking, which is taken as no growth.</source>
        <translation>Die Belegung ist gesunken; das gilt als kein Zuwachs.</translation>
    </message>
    <message>
        <source>Fullness and growth as entered.</source>
        <translation>Füllstand und Zuwachs wie eingegeben.</translation>
    </message>
    <message>
        <source>It rises by {} TB a day between them, too slowly to fill it so far under its purge rules; the growth is that of what each purge leaves.</source>
        <translation>Dazwischen steigt die Belegung um {} TB pro Tag, zu langsam, um bei diesen Bereinigungsregeln so hoch zu kommen; als Zuwachs gilt der des Rests nach jeder Bereinigung.</translation>
    </message>
    <message>
        <source>{} of {} TB</source>
        <translation>{} von {} TB</translation>
    </message>
    <message>
        <source>{} in use on {}</source>
        <translation>{} belegt am {}</translation>
    </message>
    <message>
        <source>{} in use</source>
        <translation>{} belegt</translation>
    </message>
    <message>
        <source>{}, with {} TB arriving a day.</source>
        <translation>{}, täglich kommen {} TB hinzu.</translation>
    </message>
    <message>
        <source>{}, growing by {} TB a month.</source>
        <translation>{}, mit {} TB Zuwachs pro Monat.</translation>
    </message>
    <message>
        <source>Data would migrate in a circle: {} → {}.</source>
        <translation>Die Daten würden im Kreis verlagert: {} → {}.</translation>
    </message>
    <message>
        <source>{} is node-local, and keeps nothing after a job.</source>
        <translation>{} ist knotenlokal und behält nach einem Job nichts.</translation>
    </message>
    <message>
        <source>The low watermark, {}%, is above the high one, {}%.</source>
        <translation>Die untere Füllmarke, {}&#xa0;%, liegt über der oberen, {}&#xa0;%.</translation>
    </message>
    <message>
        <source>A lease ends however full the tier is. Give the watermarks a rule of their own.</source>
        <translation>Ein Workspace läuft unabhängig vom Füllstand ab. Geben Sie den Füllmarken eine eigene Regel.</translation>
    </message>
    <message>
        <source>A lease needs a term of at least a day.</source>
        <translation>Ein Workspace braucht eine Laufzeit von mindestens einem Tag.</translation>
    </message>
    <message>
        <source>Only a lease can be extended, so this has no effect.</source>
        <translation>Nur ein Workspace lässt sich verlängern, daher bleibt das ohne Wirkung.</translation>
    </message>
    <message>
        <source>All data is exempt, so the rule purges nothing.</source>
        <translation>Alle Daten sind ausgenommen, daher bereinigt die Regel nichts.</translation>
    </message>
    <message>
        <source>At this age the tier must hold {} TB or more, but it has {} TB.</source>
        <translation>Bei dieser Frist muss die Speicherebene mindestens {} TB fassen, sie hat aber {} TB.</translation>
    </message>
    <message>
        <source>The node types offer {} TB of local scratch, which is more than this.</source>
        <translation>Die Knotentypen bieten {} TB lokalen Scratch, also mehr als hier angegeben.</translation>
    </message>
    <message>
        <source>A node-local tier keeps nothing after a job, so these have no effect.</source>
        <translation>Eine knotenlokale Ebene behält nach einem Job nichts, daher bleiben diese Regeln ohne Wirkung.</translation>
    </message>
    <message>
        <source>This is more than all quotas allow, {} TB.</source>
        <translation>Das ist mehr, als alle Quotas zusammen erlauben: {} TB.</translation>
    </message>
    <message>
        <source>This is more than the tier&apos;s {} TB.</source>
        <translation>Das ist mehr als die {} TB der Speicherebene.</translation>
    </message>
    <message>
        <source>Bandwidth has a price, but none is given, so none is bought.</source>
        <translation>Die Bandbreite hat einen Preis, ist aber nicht angegeben und wird daher nicht beschafft.</translation>
    </message>
    <message>
        <source>These rules delete files from users&apos; homes.</source>
        <translation>Diese Regeln löschen Dateien aus den Home-Verzeichnissen der Nutzer.</translation>
    </message>
    <message>
        <source>{} is an archive, on which jobs cannot work.</source>
        <translation>{} ist ein Archiv, auf dem Jobs nicht arbeiten können.</translation>
    </message>
    <message>
        <source>{} has no capacity, so these jobs can never run.</source>
        <translation>{} hat keine Kapazität, daher können diese Jobs nie laufen.</translation>
    </message>
    <message>
        <source>No node has a link to {}, so each is taken to reach the tier over its own.</source>
        <translation>Kein Knoten ist mit {} verbunden; es wird angenommen, dass jeder die Speicherebene über seinen eigenen Interconnect erreicht.</translation>
    </message>
    <message>
        <source>There are {} purge rules, and at most {} can be followed.</source>
        <translation>Es gibt {} Bereinigungsregeln, berücksichtigen lassen sich höchstens {}.</translation>
    </message>
    <message>
        <source>Mean file size</source>
        <translation>Mittlere Dateigröße</translation>
    </message>
    <message>
        <source>The bytes held, over the files. NERSC&apos;s scratch had about 20 MB.</source>
        <translation>Die belegten Bytes, geteilt durch die Zahl der Dateien. Beim Scratch des NERSC waren es etwa 20 MB.</translation>
    </message>
    <message>
        <source>MB</source>
        <translation>MB</translation>
    </message>
    <message>
        <source>Spread of file sizes</source>
        <translation>Streuung der Dateigrößen</translation>
    </message>
    <message>
        <source>Their geometric standard deviation, for rules that go by size. 35 fits NERSC&apos;s scratch.</source>
        <translation>Ihre geometrische Standardabweichung, für Regeln nach Größe. 35 passt zum Scratch des NERSC.</translation>
    </message>
    <message>
        <source>Stays wanted for</source>
        <translation>Wird gebraucht für</translation>
    </message>
    <message>
        <source>A mean. No published figure is known, so the default is assumed.</source>
        <translation>Ein Mittelwert. Da keine veröffentlichte Zahl bekannt ist, ist die Vorgabe angenommen.</translation>
    </message>
    <message>
        <source>Read again every</source>
        <translation>Erneut gelesen alle</translation>
    </message>
    <message>
        <source>The mean gap between uses while it is wanted. The default is assumed.</source>
        <translation>Der mittlere Abstand zwischen Zugriffen, solange die Daten gebraucht werden. Die Vorgabe ist angenommen.</translation>
    </message>
    <message>
        <source>Changed when used</source>
        <translation>Bei Nutzung geändert</translation>
    </message>
    <message>
        <source>The part of the data that each use modifies. The rest is only read.</source>
        <translation>Der Teil der Daten, den jede Nutzung ändert. Der Rest wird nur gelesen.</translation>
    </message>
    <message>
        <source>Deleted by owners</source>
        <translation>Von Eigentümern gelöscht</translation>
    </message>
    <message>
        <source>The part that its owners delete once they no longer want it.</source>
        <translation>Der Teil, den die Eigentümer löschen, sobald sie ihn nicht mehr brauchen.</translation>
    </message>
    <message>
        <source>Where these jobs read and write.</source>
        <translation>Wo diese Jobs lesen und schreiben.</translation>
    </message>
    <message>
        <source>Read per core-hour</source>
        <translation>Gelesen je Kernstunde</translation>
    </message>
    <message>
        <source>From that tier. The default is assumed.</source>
        <translation>Von dieser Speicherebene. Die Vorgabe ist angenommen.</translation>
    </message>
    <message>
        <source>Written per core-hour</source>
        <translation>Geschrieben je Kernstunde</translation>
    </message>
    <message>
        <source>To that tier. The default is assumed.</source>
        <translation>Auf diese Speicherebene. Die Vorgabe ist angenommen.</translation>
    </message>
    <message>
        <source>Left behind</source>
        <translation>Hinterlassen</translation>
    </message>
    <message>
        <source>The part of what is written that the job does not delete itself.</source>
        <translation>Der Teil des Geschriebenen, den der Job nicht selbst löscht.</translation>
    </message>
    <message>
        <source>Time in I/O</source>
        <translation>Zeitanteil für I/O</translation>
    </message>
    <message>
        <source>The part of its time that a job spends reading and writing on an idle tier. The default is assumed.</source>
        <translation>Der Zeitanteil, den ein Job auf einer unbelasteten Speicherebene mit Lesen und Schreiben verbringt. Die Vorgabe ist angenommen.</translation>
    </message>
    <message>
        <source>Local scratch per core</source>
        <translation>Lokaler Scratch je Kern</translation>
    </message>
    <message>
        <source>What a job asks for on its nodes&apos; own disks.</source>
        <translation>Was ein Job auf den Platten seiner Knoten anfordert.</translation>
    </message>
    <message>
        <source>Purged data is</source>
        <translation>Bereinigte Daten werden</translation>
    </message>
    <message>
        <source>How data comes back that is wanted after it was deleted.</source>
        <translation>Wie Daten zurückkommen, die nach dem Löschen noch gebraucht werden.</translation>
    </message>
    <message>
        <source>Copied in again</source>
        <translation>Erneut hereinkopiert</translation>
    </message>
    <message>
        <source>Computed again</source>
        <translation>Neu gerechnet</translation>
    </message>
    <message>
        <source>What is left behind</source>
        <translation>Hinterlassene Daten</translation>
    </message>
    <message>
        <source>Its files, and how long they are used.</source>
        <translation>Ihre Dateien und wie lange sie genutzt werden.</translation>
    </message>
    <message>
        <source>A growth rate needs readings that are at least a day apart.</source>
        <translation>Für eine Zuwachsrate müssen die Messwerte mindestens einen Tag auseinanderliegen.</translation>
    </message>
    <message>
        <source>{}: TB</source>
        <translation>{}: TB</translation>
    </message>
    <message>
        <source>{}: GB/s</source>
        <translation>{}: GB/s</translation>
    </message>
    <message>
        <source>{}: TB for a year</source>
        <translation>{}: TB für ein Jahr</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Heads the report.</source>
        <translation>Steht über dem Bericht.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>A sentence or two under the report&apos;s title.</source>
        <translation>Ein, zwei Sätze unter dem Titel des Berichts.</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Währung</translation>
    </message>
    <message>
        <source>A sign or a code. Changing it converts no price.</source>
        <translation>Ein Zeichen oder ein Kürzel. Eine Änderung rechnet keinen Preis um.</translation>
    </message>
    <message>
        <source>First year</source>
        <translation>Erstes Jahr</translation>
    </message>
    <message>
        <source>The plan starts on 1 January of this year.</source>
        <translation>Der Plan beginnt am 1. Januar des angegebenen Jahres.</translation>
    </message>
    <message>
        <source>Planning horizon</source>
        <translation>Planungszeitraum</translation>
    </message>
    <message>
        <source>Costs and delivered hours are summed over this time.</source>
        <translation>Kosten und erbrachte Stunden werden über diese Zeit summiert.</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Einschwingzeit</translation>
    </message>
    <message>
        <source>A replay starts on an empty machine, so this much of it is not scored; never more than a quarter.</source>
        <translation>Eine Simulation beginnt auf einer leeren Maschine, daher wird so viel davon nicht ausgewertet; nie mehr als ein Viertel.</translation>
    </message>
    <message>
        <source>Replay stands for</source>
        <translation>Stichtag der Simulation</translation>
    </message>
    <message>
        <source>The jobs are moved by whole weeks to begin on about this day, and meet the nodes that are in service then.</source>
        <translation>Die Jobs werden um ganze Wochen so verschoben, dass sie etwa an diesem Tag beginnen, und treffen auf die Knoten, die dann in Betrieb sind.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Zufallsstartwert</translation>
    </message>
    <message>
        <source>Another seed gives other node failures and other replicas.</source>
        <translation>Ein anderer Startwert ergibt andere Knotenausfälle und andere Stichproben.</translation>
    </message>
    <message>
        <source>Submitted from</source>
        <translation>Eingereicht ab</translation>
    </message>
    <message>
        <source>A day in UTC, as 2026-01-01.</source>
        <translation>Ein Tag in UTC, etwa der 01.01.2026.</translation>
    </message>
    <message>
        <source>Submitted until</source>
        <translation>Eingereicht bis</translation>
    </message>
    <message>
        <source>The last day that counts, in UTC.</source>
        <translation>Der letzte Tag, der zählt, in UTC.</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>As the jobs name them, separated by commas.</source>
        <translation>Wie in den Jobs angegeben, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>For your own reference.</source>
        <translation>Zu Ihrer eigenen Orientierung.</translation>
    </message>
    <message>
        <source>Its part of the core-hours, relative to the other kinds.</source>
        <translation>Der Anteil dieser Jobart an den Kernstunden, im Verhältnis zu den anderen.</translation>
    </message>
    <message>
        <source>Job sizes double from here, each equally often.</source>
        <translation>Von hier an verdoppeln sich die Jobgrößen; jede ist gleich häufig.</translation>
    </message>
    <message>
        <source>The size of the largest job.</source>
        <translation>Die Größe des größten Jobs.</translation>
    </message>
    <message>
        <source>Cores per node</source>
        <translation>Kerne je Knoten</translation>
    </message>
    <message>
        <source>Larger jobs span several nodes.</source>
        <translation>Größere Jobs belegen mehrere Knoten.</translation>
    </message>
    <message>
        <source>as the largest node has</source>
        <translation>wie beim größten Knoten</translation>
    </message>
    <message>
        <source>As a node type names it, such as a100.</source>
        <translation>Wie in einem Knotentyp angegeben, etwa a100.</translation>
    </message>
    <message>
        <source>Run time spread</source>
        <translation>Streuung der Laufzeit</translation>
    </message>
    <message>
        <source>Two jobs in three lie within this factor of the median.</source>
        <translation>Zwei von drei Jobs weichen höchstens um diesen Faktor vom Median ab.</translation>
    </message>
    <message>
        <source>Limit accuracy</source>
        <translation>Genauigkeit des Zeitlimits</translation>
    </message>
    <message>
        <source>The mean run time as a part of the time limit. Backfill plans with the limit.</source>
        <translation>Die mittlere Laufzeit als Anteil am Zeitlimit. Backfill plant mit dem Limit.</translation>
    </message>
    <message>
        <source>They submit its jobs.</source>
        <translation>Sie reichen diese Jobs ein.</translation>
    </message>
    <message>
        <source>Skew among users</source>
        <translation>Ungleichheit der Nutzer</translation>
    </message>
    <message>
        <source>At 1 all submit alike. The busiest tenth submit a third of the jobs at 2, and half at 3.3.</source>
        <translation>Bei 1 reichen alle gleich viel ein. Vom aktivsten Zehntel stammt bei 2 ein Drittel der Jobs, bei 3,3 die Hälfte.</translation>
    </message>
    <message>
        <source>Arrays</source>
        <translation>Job-Arrays</translation>
    </message>
    <message>
        <source>The part of the submissions that are job arrays.</source>
        <translation>Der Anteil der Job-Arrays an den Einreichungen.</translation>
    </message>
    <message>
        <source>Tasks per array</source>
        <translation>Tasks je Array</translation>
    </message>
    <message>
        <source>They have one size and similar run times.</source>
        <translation>Sie haben dieselbe Größe und ähnliche Laufzeiten.</translation>
    </message>
    <message>
        <source>What its jobs ask for.</source>
        <translation>Was diese Jobs anfordern.</translation>
    </message>
    <message>
        <source>The users are dealt out among these, such as the owners of some nodes. Separate them with commas.</source>
        <translation>Die Nutzer werden auf diese Accounts verteilt, etwa auf die Eigentümer von Knoten. Trennen Sie sie durch Kommas.</translation>
    </message>
    <message>
        <source>one for every four users</source>
        <translation>einer für je vier Nutzer</translation>
    </message>
    <message>
        <source>Target load</source>
        <translation>Ziellast</translation>
    </message>
    <message>
        <source>The core-hours asked for, as a part of what the baseline could deliver.</source>
        <translation>Die angeforderten Kernstunden als Anteil dessen, was die Ausgangslage liefern könnte.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>A longer workload gives narrower ranges and takes longer to simulate.</source>
        <translation>Ein längerer Workload ergibt engere Intervalle und braucht mehr Zeit zum Simulieren.</translation>
    </message>
    <message>
        <source>Daily cycle</source>
        <translation>Tagesgang</translation>
    </message>
    <message>
        <source>How far submissions rise above their mean at 14:00, and fall below it at night.</source>
        <translation>Wie weit die Einreichungen um 14:00 Uhr über ihrem Mittel liegen und nachts darunter.</translation>
    </message>
    <message>
        <source>Weekend</source>
        <translation>Wochenende</translation>
    </message>
    <message>
        <source>Submissions on Saturday and Sunday, as a part of a weekday&apos;s.</source>
        <translation>Einreichungen am Samstag und Sonntag als Anteil derer eines Werktags.</translation>
    </message>
    <message>
        <source>Another seed gives other jobs of the same kinds.</source>
        <translation>Ein anderer Startwert ergibt andere Jobs derselben Arten.</translation>
    </message>
    <message>
        <source>Kinds of job</source>
        <translation>Jobarten</translation>
    </message>
    <message>
        <source>What the generator makes.</source>
        <translation>Was der Generator erzeugt.</translation>
    </message>
    <message>
        <source>The nodes of {} have no node type.</source>
        <translation>Die Knoten von {} haben keinen Knotentyp.</translation>
    </message>
    <message>
        <source>{} has more than {} GPUs in a node.</source>
        <translation>{} hat mehr als {} GPUs in einem Knoten.</translation>
    </message>
    <message>
        <source>Nodes would fail about {} times, and at most {} failures can be simulated. Check the node types&apos; failure rates, which are per 1,000 days.</source>
        <translation>Es gäbe etwa {} Knotenausfälle, simulieren lassen sich höchstens {}. Prüfen Sie die Ausfallraten der Knotentypen; sie gelten je 1.000 Tage.</translation>
    </message>
    <message>
        <source>Some QOS preempt each other in a circle, at or above {}.</source>
        <translation>Einige QOS verdrängen einander im Kreis, bei oder oberhalb von {}.</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Cancelled by its user while it waited</source>
        <translation>Beim Warten vom Nutzer abgebrochen</translation>
    </message>
    <message>
        <source>Preempted and cancelled</source>
        <translation>Verdrängt und abgebrochen</translation>
    </message>
    <message>
        <source>Killed by node failures, and not requeued again</source>
        <translation>Durch Knotenausfälle abgebrochen und nicht wieder eingereiht</translation>
    </message>
    <message>
        <source>Its partition does not exist</source>
        <translation>Seine Partition gibt es nicht</translation>
    </message>
    <message>
        <source>Its account or QOS may not use its partition</source>
        <translation>Sein Account oder seine QOS darf seine Partition nicht nutzen</translation>
    </message>
    <message>
        <source>Its time limit is longer than allowed</source>
        <translation>Sein Zeitlimit ist länger als erlaubt</translation>
    </message>
    <message>
        <source>It needs more nodes than allowed</source>
        <translation>Er braucht mehr Knoten als erlaubt</translation>
    </message>
    <message>
        <source>It exceeds a limit of its QOS or account</source>
        <translation>Er überschreitet ein Limit seiner QOS oder seines Accounts</translation>
    </message>
    <message>
        <source>Its partition has no node with the features or names asked for</source>
        <translation>Seine Partition hat keinen Knoten mit den angeforderten Features oder Namen</translation>
    </message>
    <message>
        <source>Its partition has no GPU of the model asked for</source>
        <translation>Seine Partition hat keine GPU des angeforderten Modells</translation>
    </message>
    <message>
        <source>It needs more GPUs than its partition has</source>
        <translation>Er braucht mehr GPUs, als seine Partition hat</translation>
    </message>
    <message>
        <source>It needs more memory than its partition has</source>
        <translation>Er braucht mehr Arbeitsspeicher, als seine Partition hat</translation>
    </message>
    <message>
        <source>It needs more cores or nodes than its partition has</source>
        <translation>Er braucht mehr Kerne oder Knoten, als seine Partition hat</translation>
    </message>
    <message>
        <source>It needs more nodes than its partition has on any one interconnect or island</source>
        <translation>Er braucht mehr Knoten, als seine Partition an einem Interconnect oder auf einer Insel hat</translation>
    </message>
    <message>
        <source>It needs more local scratch than its partition&apos;s nodes have</source>
        <translation>Er braucht mehr lokalen Scratch, als die Knoten seiner Partition haben</translation>
    </message>
    <message>
        <source>It depends on a job that never gets that far</source>
        <translation>Er hängt von einem Job ab, der nie so weit kommt</translation>
    </message>
    <message>
        <source>Its reservation ended while it waited</source>
        <translation>Seine Reservierung endete, während er wartete</translation>
    </message>
    <message>
        <source>The nodes that it needs retire before it can run</source>
        <translation>Die Knoten, die er braucht, gehen außer Betrieb, bevor er laufen kann</translation>
    </message>
    <message>
        <source>Its storage tier is full, and no purge or deletion ever makes room</source>
        <translation>Seine Speicherebene ist voll, und weder Bereinigen noch Löschen schafft je Platz</translation>
    </message>
    <message>
        <source>No budget has enough left to pay for it</source>
        <translation>Kein Kontingent hat genug übrig, um ihn zu bezahlen</translation>
    </message>
    <message>
        <source>The scheduler&apos;s intervals must be at least a second.</source>
        <translation>Die Intervalle des Schedulers müssen mindestens eine Sekunde betragen.</translation>
    </message>
    <message>
        <source>There are no jobs. Import a job history, or give the generator a kind of job with a share.</source>
        <translation>Es gibt keine Jobs. Importieren Sie eine Jobhistorie, oder geben Sie dem Generator eine Jobart mit einem Anteil.</translation>
    </message>
    <message>
        <source>The generator would make about {} jobs; its limit is {}. Shorten the workload, or make the jobs larger.</source>
        <translation>Der Generator würde etwa {} Jobs erzeugen; höchstens {} sind möglich. Kürzen Sie den Workload, oder vergrößern Sie die Jobs.</translation>
    </message>
    <message>
        <source>Account ({})</source>
        <translation>Account ({})</translation>
    </message>
    <message numerus="yes">
        <source>{} node</source>
        <translation>
            <numerusform>{} Knoten</numerusform>
            <numerusform>{} Knoten</numerusform>
        </translation>
        <extra-po-msgid_plural>{} nodes</extra-po-msgid_plural>
    </message>
    <message>
        <source>{} PB</source>
        <translation>{} PB</translation>
    </message>
    <message>
        <source>Linked to {}</source>
        <translation>Verbunden mit {}</translation>
    </message>
    <message numerus="yes">
        <source>{} switch</source>
        <translation>
            <numerusform>{} Switch</numerusform>
            <numerusform>{} Switches</numerusform>
        </translation>
        <extra-po-msgid_plural>{} switches</extra-po-msgid_plural>
    </message>
    <message>
        <source>{}, {} GB/s</source>
        <translation>{}, {} GB/s</translation>
    </message>
    <message numerus="yes">
        <source>{} GPU</source>
        <translation>
            <numerusform>{} GPU</numerusform>
            <numerusform>{} GPUs</numerusform>
        </translation>
        <extra-po-msgid_plural>{} GPUs</extra-po-msgid_plural>
    </message>
    <message>
        <source>Node type: {}</source>
        <translation>Knotentyp: {}</translation>
    </message>
    <message>
        <source>Arrives {}</source>
        <translation>In Betrieb ab {}</translation>
    </message>
    <message>
        <source>Retires {}</source>
        <translation>Außer Betrieb ab {}</translation>
    </message>
    <message numerus="yes">
        <source>{} rail</source>
        <translation>
            <numerusform>{} Rail</numerusform>
            <numerusform>{} Rails</numerusform>
        </translation>
        <extra-po-msgid_plural>{} rails</extra-po-msgid_plural>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>Differs from the baseline</source>
        <translation>Weicht von der Ausgangslage ab</translation>
    </message>
    <message>
        <source>{} against the baseline</source>
        <translation>{} gegenüber der Ausgangslage</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>Not in the baseline</source>
        <translation>Nicht in der Ausgangslage</translation>
    </message>
    <message>
        <source>Only in the baseline</source>
        <translation>Nur in der Ausgangslage</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>In no partition</source>
        <translation>In keiner Partition</translation>
    </message>
    <message>
        <source>Partitions: {}</source>
        <translation>Partitionen: {}</translation>
    </message>
    <message>
        <source>In service on {}: {}</source>
        <translation>Am {} in Betrieb: {}</translation>
    </message>
    <message>
        <source>Link for jobs’ messages</source>
        <translation>Verbindung für Jobkommunikation</translation>
    </message>
    <message>
        <source>Other link</source>
        <translation>Sonstige Verbindung</translation>
    </message>
    <message>
        <source>In a chosen partition</source>
        <translation>In einer gewählten Partition</translation>
    </message>
    <message>
        <source>Added to the baseline</source>
        <translation>Neu gegenüber der Ausgangslage</translation>
    </message>
    <message>
        <source>Login and service nodes</source>
        <translation>Login- und Serviceknoten</translation>
    </message>
    <message>
        <source>Other compute nodes</source>
        <translation>Weitere Rechenknoten</translation>
    </message>
    <message>
        <source>Rack {}</source>
        <translation>Rack {}</translation>
    </message>
    <message>
        <source>Each of racks {}–{}</source>
        <translation>Jedes der Racks {}–{}</translation>
    </message>
    <message>
        <source>Free place</source>
        <translation>Freier Stellplatz</translation>
    </message>
    <message>
        <source>No place in the room</source>
        <translation>Kein Platz im Raum</translation>
    </message>
    <message>
        <source>Space: {}</source>
        <translation>Platz: {}</translation>
    </message>
    <message>
        <source>Peak power: {}</source>
        <translation>Max. Strombedarf: {}</translation>
    </message>
    <message>
        <source>{}, over the limit of {}</source>
        <translation>{}, über der Grenze von {}</translation>
    </message>
    <message>
        <source>{}, limit {}</source>
        <translation>{}, Grenze {}</translation>
    </message>
    <message>
        <source>Share of the rack’s power</source>
        <translation>Anteil an der Leistung des Racks</translation>
    </message>
    <message>
        <source>Over a rack’s limit</source>
        <translation>Über der Grenze eines Racks</translation>
    </message>
    <message>
        <source>So many racks alike</source>
        <translation>So viele gleiche Racks</translation>
    </message>
    <message>
        <source>The room, at peak power</source>
        <translation>Der Rechnerraum bei max. Strombedarf</translation>
    </message>
    <message>
        <source>One way to fill the racks on {}</source>
        <translation>Eine mögliche Belegung der Racks am {}</translation>
    </message>
    <message>
        <source>{} of cores busy</source>
        <translation>Kerne: {}</translation>
    </message>
    <message>
        <source>No GPU use recorded</source>
        <translation>Keine GPU-Nutzung erfasst</translation>
    </message>
    <message>
        <source>{} of GPUs busy</source>
        <translation>GPUs: {}</translation>
    </message>
    <message>
        <source>No job started here</source>
        <translation>Hier startete kein Job</translation>
    </message>
    <message>
        <source>Mean wait {}</source>
        <translation>Mittlere Wartezeit {}</translation>
    </message>
    <message numerus="yes">
        <source>{} job</source>
        <translation>
            <numerusform>{} Job</numerusform>
            <numerusform>{} Jobs</numerusform>
        </translation>
        <extra-po-msgid_plural>{} jobs</extra-po-msgid_plural>
    </message>
    <message>
        <source>Not in the replay</source>
        <translation>Nicht in der Simulation</translation>
    </message>
    <message>
        <source>Mean wait of the jobs that started on each group, in the replay</source>
        <translation>Mittlere simulierte Wartezeit der Jobs, die auf der jeweiligen Gruppe starteten</translation>
    </message>
    <message>
        <source>Share busy in the replay: of the GPUs where jobs use them, else of the cores</source>
        <translation>Simulierte Auslastung: der GPUs, wo Jobs sie nutzen, sonst der Kerne</translation>
    </message>
    <message>
        <source>under {}</source>
        <translation>unter {}</translation>
    </message>
    <message>
        <source>{} or more</source>
        <translation>{} oder mehr</translation>
    </message>
    <message>
        <source>Line {}: {}</source>
        <translation>Zeile {}: {}</translation>
    </message>
    <message>
        <source>A logo must be a PNG, JPEG or SVG picture, and this is none.</source>
        <translation>Ein Logo muss ein PNG-, JPEG- oder SVG-Bild sein; diese Datei ist keines.</translation>
    </message>
    <message>
        <source>A logo may have {} million pixels at most.</source>
        <translation>Ein Logo darf höchstens {} Millionen Pixel haben.</translation>
    </message>
    <message>
        <source>The picture is damaged.</source>
        <translation>Das Bild ist beschädigt.</translation>
    </message>
    <message>
        <source>A logo may be {} MB at most.</source>
        <translation>Ein Logo darf höchstens {} MB groß sein.</translation>
    </message>
    <message>
        <source>No font is installed, so the report would have no text. Install DejaVu Sans.</source>
        <translation>Es ist keine Schriftart installiert; der Bericht hätte daher keinen Text. Installieren Sie DejaVu Sans.</translation>
    </message>
    <message>
        <source>The logo in this project is damaged. Choose it again, or remove it.</source>
        <translation>Das Logo in diesem Projekt ist beschädigt. Wählen Sie es erneut aus oder entfernen Sie es.</translation>
    </message>
    <message>
        <source>This is a Corehour project, which the report would destroy. Choose another file.</source>
        <translation>Dies ist ein Corehour-Projekt, das der Bericht zerstören würde. Wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>Stückliste</translation>
    </message>
    <message>
        <source>Storage tiers</source>
        <translation>Speicherebenen</translation>
    </message>
    <message>
        <source>Room limits</source>
        <translation>Grenzen des Rechnerraums</translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Charges</source>
        <translation>Abrechnung</translation>
    </message>
    <message>
        <source>This is a Corehour project, which the export would destroy. Choose another name.</source>
        <translation>Dies ist ein Corehour-Projekt, das der Export zerstören würde. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Intel Xeon E5-2670</source>
        <translation>Intel Xeon E5-2670</translation>
    </message>
    <message>
        <source>Xeon E5-2670</source>
        <translation>Xeon E5-2670</translation>
    </message>
    <message>
        <source>Intel Xeon E5-2650 v2</source>
        <translation>Intel Xeon E5-2650 v2</translation>
    </message>
    <message>
        <source>Xeon E5-2650 v2</source>
        <translation>Xeon E5-2650 v2</translation>
    </message>
    <message>
        <source>Intel Xeon E7-4850 v2</source>
        <translation>Intel Xeon E7-4850 v2</translation>
    </message>
    <message>
        <source>Xeon E7-4850 v2</source>
        <translation>Xeon E7-4850 v2</translation>
    </message>
    <message>
        <source>Intel Xeon E5-2680 v3</source>
        <translation>Intel Xeon E5-2680 v3</translation>
    </message>
    <message>
        <source>Xeon E5-2680 v3</source>
        <translation>Xeon E5-2680 v3</translation>
    </message>
    <message>
        <source>Intel Xeon E5-2695 v3</source>
        <translation>Intel Xeon E5-2695 v3</translation>
    </message>
    <message>
        <source>Xeon E5-2695 v3</source>
        <translation>Xeon E5-2695 v3</translation>
    </message>
    <message>
        <source>Intel Xeon E5-2630 v4</source>
        <translation>Intel Xeon E5-2630 v4</translation>
    </message>
    <message>
        <source>Xeon E5-2630 v4</source>
        <translation>Xeon E5-2630 v4</translation>
    </message>
    <message>
        <source>Intel Xeon E5-2680 v4</source>
        <translation>Intel Xeon E5-2680 v4</translation>
    </message>
    <message>
        <source>Xeon E5-2680 v4</source>
        <translation>Xeon E5-2680 v4</translation>
    </message>
    <message>
        <source>Intel Xeon Gold 6132</source>
        <translation>Intel Xeon Gold 6132</translation>
    </message>
    <message>
        <source>Xeon Gold 6132</source>
        <translation>Xeon Gold 6132</translation>
    </message>
    <message>
        <source>Intel Xeon Platinum 8280</source>
        <translation>Intel Xeon Platinum 8280</translation>
    </message>
    <message>
        <source>Xeon Platinum 8280</source>
        <translation>Xeon Platinum 8280</translation>
    </message>
    <message>
        <source>Intel Xeon Gold 6248R</source>
        <translation>Intel Xeon Gold 6248R</translation>
    </message>
    <message>
        <source>Xeon Gold 6248R</source>
        <translation>Xeon Gold 6248R</translation>
    </message>
    <message>
        <source>Intel Xeon Gold 6342</source>
        <translation>Intel Xeon Gold 6342</translation>
    </message>
    <message>
        <source>Xeon Gold 6342</source>
        <translation>Xeon Gold 6342</translation>
    </message>
    <message>
        <source>Intel Xeon Gold 6354</source>
        <translation>Intel Xeon Gold 6354</translation>
    </message>
    <message>
        <source>Xeon Gold 6354</source>
        <translation>Xeon Gold 6354</translation>
    </message>
    <message>
        <source>Intel Xeon Platinum 8358</source>
        <translation>Intel Xeon Platinum 8358</translation>
    </message>
    <message>
        <source>Xeon Platinum 8358</source>
        <translation>Xeon Platinum 8358</translation>
    </message>
    <message>
        <source>Intel Xeon Gold 6430</source>
        <translation>Intel Xeon Gold 6430</translation>
    </message>
    <message>
        <source>Xeon Gold 6430</source>
        <translation>Xeon Gold 6430</translation>
    </message>
    <message>
        <source>Intel Xeon Platinum 8480+</source>
        <translation>Intel Xeon Platinum 8480+</translation>
    </message>
    <message>
        <source>Xeon Platinum 8480+</source>
        <translation>Xeon Platinum 8480+</translation>
    </message>
    <message>
        <source>Intel Xeon Platinum 8592+</source>
        <translation>Intel Xeon Platinum 8592+</translation>
    </message>
    <message>
        <source>Xeon Platinum 8592+</source>
        <translation>Xeon Platinum 8592+</translation>
    </message>
    <message>
        <source>Intel Xeon 6980P</source>
        <translation>Intel Xeon 6980P</translation>
    </message>
    <message>
        <source>Xeon 6980P</source>
        <translation>Xeon 6980P</translation>
    </message>
    <message>
        <source>AMD EPYC 7642</source>
        <translation>AMD EPYC 7642</translation>
    </message>
    <message>
        <source>EPYC 7642</source>
        <translation>EPYC 7642</translation>
    </message>
    <message>
        <source>AMD EPYC 7742</source>
        <translation>AMD EPYC 7742</translation>
    </message>
    <message>
        <source>EPYC 7742</source>
        <translation>EPYC 7742</translation>
    </message>
    <message>
        <source>AMD EPYC 7763</source>
        <translation>AMD EPYC 7763</translation>
    </message>
    <message>
        <source>EPYC 7763</source>
        <translation>EPYC 7763</translation>
    </message>
    <message>
        <source>AMD EPYC 9354</source>
        <translation>AMD EPYC 9354</translation>
    </message>
    <message>
        <source>EPYC 9354</source>
        <translation>EPYC 9354</translation>
    </message>
    <message>
        <source>AMD EPYC 9654</source>
        <translation>AMD EPYC 9654</translation>
    </message>
    <message>
        <source>EPYC 9654</source>
        <translation>EPYC 9654</translation>
    </message>
    <message>
        <source>AMD EPYC 9455</source>
        <translation>AMD EPYC 9455</translation>
    </message>
    <message>
        <source>EPYC 9455</source>
        <translation>EPYC 9455</translation>
    </message>
    <message>
        <source>AMD EPYC 9655</source>
        <translation>AMD EPYC 9655</translation>
    </message>
    <message>
        <source>EPYC 9655</source>
        <translation>EPYC 9655</translation>
    </message>
    <message>
        <source>AMD EPYC 9755</source>
        <translation>AMD EPYC 9755</translation>
    </message>
    <message>
        <source>EPYC 9755</source>
        <translation>EPYC 9755</translation>
    </message>
    <message>
        <source>AMD EPYC 9965</source>
        <translation>AMD EPYC 9965</translation>
    </message>
    <message>
        <source>EPYC 9965</source>
        <translation>EPYC 9965</translation>
    </message>
    <message>
        <source>The makers&apos; data sheets, as CodeCarbon&apos;s CPU data set lists them.</source>
        <translation>Datenblätter der Hersteller, nach dem CPU-Datensatz von CodeCarbon.</translation>
    </message>
    <message>
        <source>As the peaks in the TOP500 list imply for the processor&apos;s family.</source>
        <translation>Abgeleitet aus den Peak-Werten der TOP500-Liste für die Prozessorfamilie.</translation>
    </message>
    <message>
        <source>The median of the SPECpower results for two-socket servers, as of 2026-03-09. They are tuned machines on a Java load, so HPC work draws more.</source>
        <translation>Median der SPECpower-Ergebnisse für Zwei-Sockel-Server, Stand 09.03.2026. Es sind optimierte Maschinen unter Java-Last; HPC-Arbeit verbraucht mehr.</translation>
    </message>
    <message>
        <source>Two 256-bit FMA units. The TOP500 entries for the EPYC 9654 imply 18.8, which is 16 at a higher clock.</source>
        <translation>Zwei 256-Bit-FMA-Einheiten. Die TOP500-Einträge für den EPYC 9654 ergeben 18,8, also 16 bei höherem Takt.</translation>
    </message>
    <message>
        <source>NVIDIA K20X</source>
        <translation>NVIDIA K20X</translation>
    </message>
    <message>
        <source>NVIDIA P100 PCIe</source>
        <translation>NVIDIA P100 PCIe</translation>
    </message>
    <message>
        <source>NVIDIA V100 PCIe</source>
        <translation>NVIDIA V100 PCIe</translation>
    </message>
    <message>
        <source>NVIDIA V100 SXM</source>
        <translation>NVIDIA V100 SXM</translation>
    </message>
    <message>
        <source>NVIDIA V100S</source>
        <translation>NVIDIA V100S</translation>
    </message>
    <message>
        <source>NVIDIA A100 PCIe 40 GB</source>
        <translation>NVIDIA A100 PCIe 40 GB</translation>
    </message>
    <message>
        <source>NVIDIA A100 SXM 80 GB</source>
        <translation>NVIDIA A100 SXM 80 GB</translation>
    </message>
    <message>
        <source>NVIDIA A40</source>
        <translation>NVIDIA A40</translation>
    </message>
    <message>
        <source>NVIDIA L40S</source>
        <translation>NVIDIA L40S</translation>
    </message>
    <message>
        <source>NVIDIA H100 PCIe</source>
        <translation>NVIDIA H100 PCIe</translation>
    </message>
    <message>
        <source>NVIDIA H100 SXM</source>
        <translation>NVIDIA H100 SXM</translation>
    </message>
    <message>
        <source>NVIDIA H200 SXM</source>
        <translation>NVIDIA H200 SXM</translation>
    </message>
    <message>
        <source>NVIDIA H200 NVL</source>
        <translation>NVIDIA H200 NVL</translation>
    </message>
    <message>
        <source>NVIDIA B200</source>
        <translation>NVIDIA B200</translation>
    </message>
    <message>
        <source>AMD MI250X</source>
        <translation>AMD MI250X</translation>
    </message>
    <message>
        <source>AMD MI300X</source>
        <translation>AMD MI300X</translation>
    </message>
    <message>
        <source>AMD MI355X</source>
        <translation>AMD MI355X</translation>
    </message>
    <message>
        <source>The maker&apos;s figures, as the table of voidful/gpu-info-api lists them.</source>
        <translation>Herstellerangaben, nach der Tabelle von voidful/gpu-info-api.</translation>
    </message>
    <message>
        <source>The maker&apos;s figures, from karlrupp/cpu-gpu-mic-comparison.</source>
        <translation>Herstellerangaben, aus karlrupp/cpu-gpu-mic-comparison.</translation>
    </message>
    <message>
        <source>Not checked against a data sheet.</source>
        <translation>Nicht anhand eines Datenblatts geprüft.</translation>
    </message>
    <message>
        <source>The maker&apos;s figures, from glennklockwood.com.</source>
        <translation>Herstellerangaben, von glennklockwood.com.</translation>
    </message>
    <message>
        <source>The maker&apos;s figures, from the accelerator chapter of stas00/ml-engineering.</source>
        <translation>Herstellerangaben, aus dem Kapitel über Beschleuniger in stas00/ml-engineering.</translation>
    </message>
    <message>
        <source>The maker&apos;s figures, from glennklockwood.com and stas00/ml-engineering.</source>
        <translation>Herstellerangaben, von glennklockwood.com und aus stas00/ml-engineering.</translation>
    </message>
    <message>
        <source>InfiniBand NDR, NVIDIA QM9700</source>
        <translation>InfiniBand NDR, NVIDIA QM9700</translation>
    </message>
    <message>
        <source>InfiniBand XDR, NVIDIA Q3400</source>
        <translation>InfiniBand XDR, NVIDIA Q3400</translation>
    </message>
    <message>
        <source>InfiniBand HDR, NVIDIA QM8700</source>
        <translation>InfiniBand HDR, NVIDIA QM8700</translation>
    </message>
    <message>
        <source>InfiniBand HDR100, NVIDIA QM8700</source>
        <translation>InfiniBand HDR100, NVIDIA QM8700</translation>
    </message>
    <message>
        <source>InfiniBand EDR, Mellanox SB7800</source>
        <translation>InfiniBand EDR, Mellanox SB7800</translation>
    </message>
    <message>
        <source>HPE Slingshot</source>
        <translation>HPE Slingshot</translation>
    </message>
    <message>
        <source>Ethernet 800 Gb/s, NVIDIA SN5610</source>
        <translation>Ethernet 800 Gbit/s, NVIDIA SN5610</translation>
    </message>
    <message>
        <source>Ethernet 100 Gb/s, 32 ports</source>
        <translation>Ethernet 100 Gbit/s, 32 Ports</translation>
    </message>
    <message>
        <source>The maker&apos;s figures, read at second hand. The power is with passive cables; with optics it is up to 1,720 W.</source>
        <translation>Herstellerangaben aus zweiter Hand. Die Leistung gilt mit passiven Kabeln; mit Optiken sind es bis zu 1.720 W.</translation>
    </message>
    <message>
        <source>A third-party price of August 2024, read at second hand. From NVIDIA it was about 50,000.</source>
        <translation>Preis eines Drittanbieters vom August 2024, aus zweiter Hand. Bei NVIDIA waren es etwa 50.000.</translation>
    </message>
    <message>
        <source>Prices for 400 Gb/s from Table 4 of the MixNet paper of 2025, not checked. A cable is two transceivers.</source>
        <translation>Preise für 400 Gbit/s aus Tabelle 4 des MixNet-Artikels von 2025, nicht geprüft. Ein Kabel zählt als zwei Transceiver.</translation>
    </message>
    <message>
        <source>The NetBox device type library. The power is the most that its eight supplies draw.</source>
        <translation>Gerätetyp-Bibliothek von NetBox. Die Leistung ist die höchste Aufnahme der acht Netzteile.</translation>
    </message>
    <message>
        <source>Per-port prices from Table 4 of the MixNet paper of 2025, not checked: the switch is its ports, and a cable two transceivers.</source>
        <translation>Preise je Port aus Tabelle 4 des MixNet-Artikels von 2025, nicht geprüft: Der Switch zählt als Summe seiner Ports, ein Kabel als zwei Transceiver.</translation>
    </message>
    <message>
        <source>ARCHER2 documentation, energy use.</source>
        <translation>ARCHER2-Dokumentation, Energieverbrauch.</translation>
    </message>
    <message>
        <source>The maker&apos;s figures, read at second hand. The power is with passive cables; with optics it is 2,080 W.</source>
        <translation>Herstellerangaben aus zweiter Hand. Die Leistung gilt mit passiven Kabeln; mit Optiken sind es 2.080 W.</translation>
    </message>
    <message>
        <source>2 × EPYC 9655, 768 GB</source>
        <translation>2 × EPYC 9655, 768 GB</translation>
    </message>
    <message>
        <source>2 × EPYC 9655</source>
        <translation>2 × EPYC 9655</translation>
    </message>
    <message>
        <source>2 × EPYC 9455, 3 TB</source>
        <translation>2 × EPYC 9455, 3 TB</translation>
    </message>
    <message>
        <source>2 × EPYC 9455</source>
        <translation>2 × EPYC 9455</translation>
    </message>
    <message>
        <source>8 × H200 NVL, 1.5 TB</source>
        <translation>8 × H200 NVL, 1,5 TB</translation>
    </message>
    <message>
        <source>64 cores, 256 GB</source>
        <translation>64 Kerne, 256 GB</translation>
    </message>
    <message>
        <source>64 cores, 512 GB</source>
        <translation>64 Kerne, 512 GB</translation>
    </message>
    <message>
        <source>64 cores, 1 TB</source>
        <translation>64 Kerne, 1 TB</translation>
    </message>
    <message>
        <source>4 × L40S</source>
        <translation>4 × L40S</translation>
    </message>
    <message>
        <source>8 × H200 SXM</source>
        <translation>8 × H200 SXM</translation>
    </message>
    <message>
        <source>8 × H100 SXM</source>
        <translation>8 × H100 SXM</translation>
    </message>
    <message>
        <source>2 × Xeon Gold 6354, 256 GB</source>
        <translation>2 × Xeon Gold 6354, 256 GB</translation>
    </message>
    <message>
        <source>2 × Xeon Gold 6354</source>
        <translation>2 × Xeon Gold 6354</translation>
    </message>
    <message>
        <source>2 × Xeon Platinum 8358, 1 TB</source>
        <translation>2 × Xeon Platinum 8358, 1 TB</translation>
    </message>
    <message>
        <source>2 × Xeon Platinum 8358</source>
        <translation>2 × Xeon Platinum 8358</translation>
    </message>
    <message>
        <source>4 × A100 40 GB</source>
        <translation>4 × A100 40 GB</translation>
    </message>
    <message>
        <source>2 × EPYC 7642, 512 GB</source>
        <translation>2 × EPYC 7642, 512 GB</translation>
    </message>
    <message>
        <source>2 × EPYC 7642</source>
        <translation>2 × EPYC 7642</translation>
    </message>
    <message>
        <source>2 × EPYC 7642, 3 TB</source>
        <translation>2 × EPYC 7642, 3 TB</translation>
    </message>
    <message>
        <source>2 × EPYC 7642, 512 GB, 4 × V100S</source>
        <translation>2 × EPYC 7642, 512 GB, 4 × V100S</translation>
    </message>
    <message>
        <source>University of Arizona HPC documentation, buy-in prices of 2026-03-01. It includes an NDR link.</source>
        <translation>HPC-Dokumentation der University of Arizona, Beteiligungspreise vom 01.03.2026. Eine NDR-Verbindung ist enthalten.</translation>
    </message>
    <message>
        <source>Follows SPECpower results for like servers, raised for HPC work, with any GPUs idle. Replace it with a reading.</source>
        <translation>Nach SPECpower-Ergebnissen ähnlicher Server, für HPC-Arbeit erhöht, etwaige GPUs im Leerlauf. Ersetzen Sie den Wert durch eine Messung.</translation>
    </message>
    <message>
        <source>University of Arizona HPC documentation, buy-in prices of 2026-03-01.</source>
        <translation>HPC-Dokumentation der University of Arizona, Beteiligungspreise vom 01.03.2026.</translation>
    </message>
    <message>
        <source>University of Arizona HPC documentation, buy-in prices of 2026-03-01. Eight times the price of one GPU with its share of the host.</source>
        <translation>HPC-Dokumentation der University of Arizona, Beteiligungspreise vom 01.03.2026. Das Achtfache des Preises einer GPU mit ihrem Anteil am Host.</translation>
    </message>
    <message>
        <source>Not given with the price. Typical of such a node.</source>
        <translation>Beim Preis nicht angegeben. Typisch für einen solchen Knoten.</translation>
    </message>
    <message>
        <source>Tufts Research Technology guides, prices of contributed nodes of April 2025.</source>
        <translation>Leitfäden von Tufts Research Technology, Preise beigesteuerter Knoten vom April 2025.</translation>
    </message>
    <message>
        <source>A vendor&apos;s list price of November 2026, read at second hand.</source>
        <translation>Listenpreis eines Anbieters vom November 2026, aus zweiter Hand.</translation>
    </message>
    <message>
        <source>San Diego Supercomputer Center, TSCC condo prices of 2022 to 2023. The day is not known.</source>
        <translation>San Diego Supercomputer Center, TSCC-Condo-Preise von 2022 bis 2023. Der Tag ist nicht bekannt.</translation>
    </message>
    <message>
        <source>San Diego Supercomputer Center, TSCC condo prices of 2022 to 2023. The day is not known. Another version of the page gives 20,000.</source>
        <translation>San Diego Supercomputer Center, TSCC-Condo-Preise von 2022 bis 2023. Der Tag ist nicht bekannt. Eine andere Fassung der Seite nennt 20.000.</translation>
    </message>
    <message>
        <source>University of Arizona HPC documentation, buy-in prices of the 2020 contract. Only the year is known.</source>
        <translation>HPC-Dokumentation der University of Arizona, Beteiligungspreise des Vertrags von 2020. Nur das Jahr ist bekannt.</translation>
    </message>
    <message>
        <source>Parallel file system on disks, 1 PB</source>
        <translation>Paralleles Dateisystem auf Festplatten, 1 PB</translation>
    </message>
    <message>
        <source>Parallel file system on NVMe, 1 PB</source>
        <translation>Paralleles Dateisystem auf NVMe, 1 PB</translation>
    </message>
    <message>
        <source>Tape archive, 1 PB</source>
        <translation>Bandarchiv, 1 PB</translation>
    </message>
    <message>
        <source>Rented, as at Arizona</source>
        <translation>Gemietet, wie in Arizona</translation>
    </message>
    <message>
        <source>Rented, as at Drexel</source>
        <translation>Gemietet, wie an der Drexel University</translation>
    </message>
    <message>
        <source>Rented GPFS with backup, as at UC Riverside</source>
        <translation>Gemietetes GPFS mit Backup, wie an der UC Riverside</translation>
    </message>
    <message>
        <source>Rented GPFS, as at Caltech</source>
        <translation>Gemietetes GPFS, wie am Caltech</translation>
    </message>
    <message>
        <source>Rented VAST flash, as at Caltech</source>
        <translation>Gemieteter VAST-Flash, wie am Caltech</translation>
    </message>
    <message>
        <source>A round size. Scale the bandwidth with it.</source>
        <translation>Eine runde Größe. Skalieren Sie die Bandbreite mit.</translation>
    </message>
    <message>
        <source>In proportion to Frontera&apos;s scratch1 in TACC&apos;s documentation: 60 GB/s for 10.6 PB.</source>
        <translation>Im Verhältnis zu scratch1 von Frontera laut TACC-Dokumentation: 60 GB/s bei 10,6 PB.</translation>
    </message>
    <message>
        <source>ARCHER2 documentation: about 8 kW for a Lustre system of 3.6 PB.</source>
        <translation>ARCHER2-Dokumentation: etwa 8 kW für ein Lustre-System mit 3,6 PB.</translation>
    </message>
    <message>
        <source>The middle of an unchecked range of 60 to 150 for each TB, from before 2026.</source>
        <translation>Mitte einer ungeprüften Spanne von 60 bis 150 je TB, aus der Zeit vor 2026.</translation>
    </message>
    <message>
        <source>In proportion to NERSC&apos;s design for Perlmutter: 4,000 GB/s for 30 PB.</source>
        <translation>Im Verhältnis zum Entwurf des NERSC für Perlmutter: 4.000 GB/s bei 30 PB.</translation>
    </message>
    <message>
        <source>The middle of an unchecked range of 250 to 600 for each TB, from before 2026.</source>
        <translation>Mitte einer ungeprüften Spanne von 250 bis 600 je TB, aus der Zeit vor 2026.</translation>
    </message>
    <message>
        <source>A round size.</source>
        <translation>Eine runde Größe.</translation>
    </message>
    <message>
        <source>The middle of an unchecked range of 10 to 20 for each TB, from before 2026.</source>
        <translation>Mitte einer ungeprüften Spanne von 10 bis 20 je TB, aus der Zeit vor 2026.</translation>
    </message>
    <message>
        <source>University of Arizona HPC documentation, rental storage, as it stood in August 2026.</source>
        <translation>HPC-Dokumentation der University of Arizona, Mietspeicher, Stand August 2026.</translation>
    </message>
    <message>
        <source>Drexel University research computing rates of 2024.</source>
        <translation>Kostensätze des Research Computing der Drexel University von 2024.</translation>
    </message>
    <message>
        <source>UC Riverside HPCC rates. The page has no date; this is the month in which it was read.</source>
        <translation>Kostensätze des HPCC der UC Riverside. Die Seite hat kein Datum; angegeben ist der Monat des Abrufs.</translation>
    </message>
    <message>
        <source>Caltech HPC rates. The page has no date; this is the month in which it was read.</source>
        <translation>HPC-Kostensätze des Caltech. Die Seite hat kein Datum; angegeben ist der Monat des Abrufs.</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Cluster plan</source>
        <translation>Clusterplanung</translation>
    </message>
    <message>
        <source>CPU node</source>
        <translation>CPU-Knoten</translation>
    </message>
    <message>
        <source>CPU nodes</source>
        <translation>CPU-Knoten</translation>
    </message>
    <message>
        <source>Small jobs</source>
        <translation>Kleine Jobs</translation>
    </message>
    <message>
        <source>The Uptime Institute&apos;s survey mean for 2025, not this site&apos;s own figure.</source>
        <translation>Mittelwert der Umfrage des Uptime Institute für 2025, kein Wert dieses Standorts.</translation>
    </message>
    <message>
        <source>A typical commercial rate, not this site&apos;s own figure.</source>
        <translation>Ein typischer Gewerbetarif, kein Wert dieses Standorts.</translation>
    </message>
    <message>
        <source>The mean for the United States in 2023, from CodeCarbon; not this site&apos;s own supply.</source>
        <translation>Mittelwert der USA für 2023, laut CodeCarbon; nicht der Strommix dieses Standorts.</translation>
    </message>
    <message>
        <source>Arizona El Gato</source>
        <translation>Arizona El Gato</translation>
    </message>
    <message>
        <source>131 nodes from 2013, their GPUs since removed: keep them running, or replace them?</source>
        <translation>131 Knoten von 2013, deren GPUs inzwischen ausgebaut sind: weiter betreiben oder ersetzen?</translation>
    </message>
    <message>
        <source>256 GB</source>
        <translation>256 GB</translation>
    </message>
    <message>
        <source>2 × Xeon E5-2650 v2</source>
        <translation>2 × Xeon E5-2650 v2</translation>
    </message>
    <message>
        <source>64 GB</source>
        <translation>64 GB</translation>
    </message>
    <message>
        <source>CPU 2026</source>
        <translation>CPU 2026</translation>
    </message>
    <message>
        <source>High-memory 2026</source>
        <translation>High-Memory 2026</translation>
    </message>
    <message>
        <source>Former GPU nodes</source>
        <translation>Frühere GPU-Knoten</translation>
    </message>
    <message>
        <source>New CPU nodes</source>
        <translation>Neue CPU-Knoten</translation>
    </message>
    <message>
        <source>New high-memory nodes</source>
        <translation>Neue High-Memory-Knoten</translation>
    </message>
    <message>
        <source>Monthly allocation</source>
        <translation>Monatskontingent</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Lease</source>
        <translation>Workspace</translation>
    </message>
    <message>
        <source>Management</source>
        <translation>Management</translation>
    </message>
    <message>
        <source>Scheduler support and compilers</source>
        <translation>Scheduler-Wartung und Compiler</translation>
    </message>
    <message>
        <source>Multi-node</source>
        <translation>Mehrere Knoten</translation>
    </message>
    <message>
        <source>Single-node</source>
        <translation>Ein Knoten</translation>
    </message>
    <message>
        <source>Up to one node</source>
        <translation>Bis zu einem Knoten</translation>
    </message>
    <message>
        <source>Windfall</source>
        <translation>Windfall</translation>
    </message>
    <message>
        <source>Add 3 new nodes</source>
        <translation>3 neue Knoten dazu</translation>
    </message>
    <message>
        <source>Replace with 13</source>
        <translation>Durch 13 ersetzen</translation>
    </message>
    <message>
        <source>Nodes that could be bought. There are none yet.</source>
        <translation>Knoten, die beschafft werden könnten. Noch gibt es keine.</translation>
    </message>
    <message>
        <source>University of Arizona HPC documentation, allocations: the free core-hours of each PI, of which the requested time is held and the unused part refunded.</source>
        <translation>HPC-Dokumentation der University of Arizona, Kontingente: die kostenlosen Kernstunden jeder Projektleitung; die angeforderte Zeit wird vorgemerkt und der ungenutzte Teil erstattet.</translation>
    </message>
    <message>
        <source>University of Arizona HPC documentation, job limits. Its 1,000 jobs count waiting ones too.</source>
        <translation>HPC-Dokumentation der University of Arizona, Joblimits. Zu den dortigen 1.000 Jobs zählen auch wartende.</translation>
    </message>
    <message>
        <source>University of Arizona HPC documentation, storage. An xdisk lease lasts at most 300 days.</source>
        <translation>HPC-Dokumentation der University of Arizona, Speicher. Ein xdisk-Workspace besteht höchstens 300 Tage.</translation>
    </message>
    <message>
        <source>University of Arizona HPC documentation, compute resources.</source>
        <translation>HPC-Dokumentation der University of Arizona, Rechenressourcen.</translation>
    </message>
    <message>
        <source>As in today&apos;s nodes.</source>
        <translation>Wie in den heutigen Knoten.</translation>
    </message>
    <message>
        <source>Only the year of purchase is published.</source>
        <translation>Nur das Jahr der Beschaffung ist veröffentlicht.</translation>
    </message>
    <message>
        <source>University of Arizona HPC documentation, compute resources. Its 2,160 cores are of another date than its 131 nodes, and Intel lists 2.6 GHz for its 2.66. Its HPL figure of 46 TFLOPS is above the peak, so it is left out.</source>
        <translation>HPC-Dokumentation der University of Arizona, Rechenressourcen. Die dortigen 2.160 Kerne und 131 Knoten stammen aus verschiedenen Zeiten, und Intel nennt 2,6 statt 2,66 GHz. Der HPL-Wert von 46 TFLOPS liegt über dem Peak und ist daher weggelassen.</translation>
    </message>
    <message>
        <source>Only the total of 131 nodes is published. This split gives the published 26 TB of memory.</source>
        <translation>Nur die Gesamtzahl von 131 Knoten ist veröffentlicht. Diese Aufteilung ergibt die veröffentlichten 26 TB Arbeitsspeicher.</translation>
    </message>
    <message>
        <source>University of Arizona HPC documentation, job limits and buy-in policy.</source>
        <translation>HPC-Dokumentation der University of Arizona, Joblimits und Beteiligungsregeln.</translation>
    </message>
    <message>
        <source>Set so that buy-in jobs go first and windfall jobs give way.</source>
        <translation>So gewählt, dass Jobs der Beteiligten vorgehen und Windfall-Jobs weichen.</translation>
    </message>
    <message>
        <source>The makers&apos; data sheets; FLOP per cycle as the TOP500 list implies for each family.</source>
        <translation>Datenblätter der Hersteller; FLOP je Takt, wie sie sich aus der TOP500-Liste für jede Familie ergeben.</translation>
    </message>
    <message>
        <source>The site publishes no power figures. These follow SPECpower results for similar servers, raised for HPC work. Replace them with readings from your own racks.</source>
        <translation>Der Standort veröffentlicht keine Leistungswerte. Diese folgen SPECpower-Ergebnissen ähnlicher Server, für HPC-Arbeit erhöht. Ersetzen Sie sie durch Messungen an Ihren eigenen Racks.</translation>
    </message>
    <message>
        <source>The site does not publish its scheduler&apos;s settings.</source>
        <translation>Der Standort veröffentlicht die Einstellungen seines Schedulers nicht.</translation>
    </message>
    <message>
        <source>The sum of Cloud Carbon Footprint&apos;s coefficients for a server with these processors, memory and GPUs.</source>
        <translation>Summe der Koeffizienten von Cloud Carbon Footprint für einen Server mit diesen Prozessoren, diesem Arbeitsspeicher und diesen GPUs.</translation>
    </message>
    <message>
        <source>The site does not publish its switches, their layout or their prices. These are typical for the link speed.</source>
        <translation>Der Standort veröffentlicht weder seine Switches noch deren Anordnung oder Preise. Diese Werte sind typisch für die Datenrate.</translation>
    </message>
    <message>
        <source>Not published. Power follows ARCHER2&apos;s Lustre, 8 kW for 3.6 PB; bandwidth, 6 to 8 GB/s per PB, Frontera and Orion; fullness, NERSC&apos;s mean of 63%.</source>
        <translation>Nicht veröffentlicht. Die Leistung folgt dem Lustre von ARCHER2 (8 kW für 3,6 PB), die Bandbreite Frontera und Orion (6 bis 8 GB/s je PB), der Füllstand dem Mittel des NERSC (63&#xa0;%).</translation>
    </message>
    <message>
        <source>The site does not describe its machine room or service nodes. The limits leave room for what the budget buys.</source>
        <translation>Der Standort beschreibt weder Rechnerraum noch Serviceknoten. Die Grenzen lassen Platz für das, was das Budget erlaubt.</translation>
    </message>
    <message>
        <source>The site does not publish its running costs. These are typical for a university.</source>
        <translation>Der Standort veröffentlicht seine Betriebskosten nicht. Diese Werte sind typisch für eine Universität.</translation>
    </message>
    <message>
        <source>On-demand list prices of different dates: AWS hpc7a for a core, Azure&apos;s 8 × A100 of 2024 for a GPU, and AWS FSx for Lustre.</source>
        <translation>On-Demand-Listenpreise verschiedenen Datums: AWS hpc7a für einen Kern, 8 × A100 bei Azure von 2024 für eine GPU und AWS FSx for Lustre.</translation>
    </message>
    <message>
        <source>The site publishes no job history. These jobs, their messages and their data are invented to fit its partitions; import your own history before you decide.</source>
        <translation>Der Standort veröffentlicht keine Jobhistorie. Diese Jobs, ihre Kommunikation und ihre Daten sind passend zu seinen Partitionen erfunden; importieren Sie Ihre eigene Historie, bevor Sie entscheiden.</translation>
    </message>
    <message>
        <source>Arizona Ocelote</source>
        <translation>Arizona Ocelote</translation>
    </message>
    <message>
        <source>411 nodes from 2016 on FDR InfiniBand, 46 of them with a P100, and one with 2 TB.</source>
        <translation>411 Knoten von 2016 an FDR-InfiniBand, davon 46 mit einer P100 und einer mit 2 TB.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>2 × Xeon E5-2695 v3</source>
        <translation>2 × Xeon E5-2695 v3</translation>
    </message>
    <message>
        <source>P100</source>
        <translation>P100</translation>
    </message>
    <message>
        <source>2 × Xeon E5-2680 v4</source>
        <translation>2 × Xeon E5-2680 v4</translation>
    </message>
    <message>
        <source>High-memory</source>
        <translation>High-Memory</translation>
    </message>
    <message>
        <source>4 × Xeon E7-4850 v2</source>
        <translation>4 × Xeon E7-4850 v2</translation>
    </message>
    <message>
        <source>H200</source>
        <translation>H200</translation>
    </message>
    <message>
        <source>Standard nodes</source>
        <translation>Standardknoten</translation>
    </message>
    <message>
        <source>GPU nodes</source>
        <translation>GPU-Knoten</translation>
    </message>
    <message>
        <source>High-memory node</source>
        <translation>High-Memory-Knoten</translation>
    </message>
    <message>
        <source>New GPU nodes</source>
        <translation>Neue GPU-Knoten</translation>
    </message>
    <message>
        <source>Storage network</source>
        <translation>Speichernetz</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>10 CPU nodes</source>
        <translation>10 CPU-Knoten</translation>
    </message>
    <message>
        <source>2 GPU nodes</source>
        <translation>2 GPU-Knoten</translation>
    </message>
    <message>
        <source>University of Arizona HPC documentation, compute resources. It prints 400 nodes, but its 11,528 cores need 411; its 14-core Broadwell is the E5-2680 v4.</source>
        <translation>HPC-Dokumentation der University of Arizona, Rechenressourcen. Dort stehen 400 Knoten, doch die 11.528 Kerne erfordern 411; der Broadwell mit 14 Kernen ist der E5-2680 v4.</translation>
    </message>
    <message>
        <source>University of Arizona HPC documentation, compute resources (HPL Rmax).</source>
        <translation>HPC-Dokumentation der University of Arizona, Rechenressourcen (HPL Rmax).</translation>
    </message>
    <message>
        <source>Half of the published matrix figure, as for the H200 SXM.</source>
        <translation>Die Hälfte des veröffentlichten Matrix-Werts, wie bei der H200 SXM.</translation>
    </message>
    <message>
        <source>Arizona Puma</source>
        <translation>Arizona Puma</translation>
    </message>
    <message>
        <source>V100S</source>
        <translation>V100S</translation>
    </message>
    <message>
        <source>V100S, single</source>
        <translation>V100S, einzeln</translation>
    </message>
    <message>
        <source>Central nodes</source>
        <translation>Zentrale Knoten</translation>
    </message>
    <message>
        <source>Bought by astronomy</source>
        <translation>Beteiligung Astronomie</translation>
    </message>
    <message>
        <source>Bought by genomics</source>
        <translation>Beteiligung Genomik</translation>
    </message>
    <message>
        <source>Bought by hydrology</source>
        <translation>Beteiligung Hydrologie</translation>
    </message>
    <message>
        <source>Bought by optics</source>
        <translation>Beteiligung Optik</translation>
    </message>
    <message>
        <source>Part-filled GPU node</source>
        <translation>Teilbestückter GPU-Knoten</translation>
    </message>
    <message>
        <source>High-memory nodes</source>
        <translation>High-Memory-Knoten</translation>
    </message>
    <message>
        <source>Buy-in hours</source>
        <translation>Stunden aus Beteiligung</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Klein</translation>
    </message>
    <message>
        <source>Buy-in groups</source>
        <translation>Beteiligte Gruppen</translation>
    </message>
    <message>
        <source>31 CPU nodes</source>
        <translation>31 CPU-Knoten</translation>
    </message>
    <message>
        <source>6 GPU nodes</source>
        <translation>6 GPU-Knoten</translation>
    </message>
    <message>
        <source>University of Arizona HPC documentation, job limits for each group.</source>
        <translation>HPC-Dokumentation der University of Arizona, Joblimits je Gruppe.</translation>
    </message>
    <message>
        <source>University of Arizona HPC documentation, buy-in of 2024: 730 hours a month for each core bought.</source>
        <translation>HPC-Dokumentation der University of Arizona, Beteiligung von 2024: 730 Stunden pro Monat für jeden gekauften Kern.</translation>
    </message>
    <message>
        <source>University of Arizona HPC documentation, compute resources. It prints 1440 TB for the local disk of about 1.4 TB.</source>
        <translation>HPC-Dokumentation der University of Arizona, Rechenressourcen. Dort stehen 1440 TB für die lokale Platte von etwa 1,4 TB.</translation>
    </message>
    <message>
        <source>University of Arizona HPC documentation, compute resources. AMD lists 2.3 GHz for its 2.4.</source>
        <translation>HPC-Dokumentation der University of Arizona, Rechenressourcen. AMD nennt 2,3 statt 2,4 GHz.</translation>
    </message>
    <message>
        <source>The totals are published: 236 CPU nodes, and 29 GPUs in 8 nodes. The 192 central nodes are a later count; the buy-in groups, and how the GPUs are spread, are guesses.</source>
        <translation>Die Summen sind veröffentlicht: 236 CPU-Knoten sowie 29 GPUs in 8 Knoten. Die 192 zentralen Knoten sind eine spätere Zählung; die beteiligten Gruppen und die Verteilung der GPUs sind Vermutungen.</translation>
    </message>
    <message>
        <source>Penn State Roar Restricted</source>
        <translation>Penn State Roar Restricted</translation>
    </message>
    <message>
        <source>A small separate cluster for restricted data, with standard, GPU and interactive nodes.</source>
        <translation>Ein kleiner, getrennter Cluster für schutzbedürftige Daten, mit Standard-, GPU- und interaktiven Knoten.</translation>
    </message>
    <message>
        <source>Standard 48</source>
        <translation>Standard 48</translation>
    </message>
    <message>
        <source>2 × Xeon Gold 6248R</source>
        <translation>2 × Xeon Gold 6248R</translation>
    </message>
    <message>
        <source>Standard 20</source>
        <translation>Standard 20</translation>
    </message>
    <message>
        <source>2 × Xeon E5-2630 v4</source>
        <translation>2 × Xeon E5-2630 v4</translation>
    </message>
    <message>
        <source>A100</source>
        <translation>A100</translation>
    </message>
    <message>
        <source>Standard, 48 cores</source>
        <translation>Standard, 48 Kerne</translation>
    </message>
    <message>
        <source>Standard, 20 cores</source>
        <translation>Standard, 20 Kerne</translation>
    </message>
    <message>
        <source>Interactive nodes</source>
        <translation>Interaktive Knoten</translation>
    </message>
    <message>
        <source>A100 nodes</source>
        <translation>A100-Knoten</translation>
    </message>
    <message>
        <source>Paid credits</source>
        <translation>Bezahlte Credits</translation>
    </message>
    <message>
        <source>InfiniBand</source>
        <translation>InfiniBand</translation>
    </message>
    <message>
        <source>Serial and small</source>
        <translation>Seriell und klein</translation>
    </message>
    <message>
        <source>Portal sessions</source>
        <translation>Portalsitzungen</translation>
    </message>
    <message>
        <source>8 CPU nodes</source>
        <translation>8 CPU-Knoten</translation>
    </message>
    <message>
        <source>4 GPU nodes</source>
        <translation>4 GPU-Knoten</translation>
    </message>
    <message>
        <source>The guide gives no levels of service, prices or quotas for this cluster. These follow Roar Collab&apos;s.</source>
        <translation>Das Handbuch nennt für diesen Cluster keine Servicestufen, Preise oder Quotas. Diese folgen Roar Collab.</translation>
    </message>
    <message>
        <source>Penn State ICDS, Roar user guide, hardware page.</source>
        <translation>Penn State ICDS, Roar-Handbuch, Seite zur Hardware.</translation>
    </message>
    <message>
        <source>Penn State ICDS, Roar user guide, compute hardware table for Roar Collab, 2026-05.</source>
        <translation>Penn State ICDS, Roar-Handbuch, Tabelle der Rechenhardware von Roar Collab, Mai 2026.</translation>
    </message>
    <message>
        <source>The guide gives neither the number of nodes nor their processors.</source>
        <translation>Das Handbuch nennt weder die Zahl der Knoten noch ihre Prozessoren.</translation>
    </message>
    <message>
        <source>The guide names no partitions for this cluster. These follow Roar Collab&apos;s.</source>
        <translation>Das Handbuch nennt für diesen Cluster keine Partitionen. Diese folgen Roar Collab.</translation>
    </message>
    <message>
        <source>Penn State&apos;s five-year cost per node for 2025, since withdrawn from its guide, taken as the purchase price. Only the year is known.</source>
        <translation>Fünfjahreskosten je Knoten der Penn State für 2025, inzwischen aus dem Handbuch entfernt, hier als Kaufpreis angesetzt. Nur das Jahr ist bekannt.</translation>
    </message>
    <message>
        <source>Penn State Roar Collab</source>
        <translation>Penn State Roar Collab</translation>
    </message>
    <message>
        <source>Basic, standard, high-memory and GPU nodes in five partitions, with four levels of service.</source>
        <translation>Basic-, Standard-, High-Memory- und GPU-Knoten in fünf Partitionen, mit vier Servicestufen.</translation>
    </message>
    <message>
        <source>Basic 64</source>
        <translation>Basic 64</translation>
    </message>
    <message>
        <source>2 × Xeon Gold 6430</source>
        <translation>2 × Xeon Gold 6430</translation>
    </message>
    <message>
        <source>Basic 24</source>
        <translation>Basic 24</translation>
    </message>
    <message>
        <source>2 × Xeon E5-2680 v3</source>
        <translation>2 × Xeon E5-2680 v3</translation>
    </message>
    <message>
        <source>Standard 512</source>
        <translation>Standard 512</translation>
    </message>
    <message>
        <source>2 × Xeon Gold 6342</source>
        <translation>2 × Xeon Gold 6342</translation>
    </message>
    <message>
        <source>Standard 380</source>
        <translation>Standard 380</translation>
    </message>
    <message>
        <source>Standard 24</source>
        <translation>Standard 24</translation>
    </message>
    <message>
        <source>High-memory 48</source>
        <translation>High-Memory 48</translation>
    </message>
    <message>
        <source>High-memory 56</source>
        <translation>High-Memory 56</translation>
    </message>
    <message>
        <source>2 × Xeon Platinum 8280</source>
        <translation>2 × Xeon Platinum 8280</translation>
    </message>
    <message>
        <source>P100 256</source>
        <translation>P100 256</translation>
    </message>
    <message>
        <source>P100 512</source>
        <translation>P100 512</translation>
    </message>
    <message>
        <source>Basic, 64 cores</source>
        <translation>Basic, 64 Kerne</translation>
    </message>
    <message>
        <source>Basic, 24 cores</source>
        <translation>Basic, 24 Kerne</translation>
    </message>
    <message>
        <source>Standard, 512 GB</source>
        <translation>Standard, 512 GB</translation>
    </message>
    <message>
        <source>Standard, 380 GB</source>
        <translation>Standard, 380 GB</translation>
    </message>
    <message>
        <source>Standard, 24 cores</source>
        <translation>Standard, 24 Kerne</translation>
    </message>
    <message>
        <source>High-memory, 48 cores</source>
        <translation>High-Memory, 48 Kerne</translation>
    </message>
    <message>
        <source>High-memory, 56 cores</source>
        <translation>High-Memory, 56 Kerne</translation>
    </message>
    <message>
        <source>P100 nodes, 256 GB</source>
        <translation>P100-Knoten, 256 GB</translation>
    </message>
    <message>
        <source>P100 nodes, 512 GB</source>
        <translation>P100-Knoten, 512 GB</translation>
    </message>
    <message>
        <source>Allocation of 20 cores</source>
        <translation>Kontingent von 20 Kernen</translation>
    </message>
    <message>
        <source>Allocation of 1,000 cores</source>
        <translation>Kontingent von 1.000 Kernen</translation>
    </message>
    <message>
        <source>Free credits</source>
        <translation>Kostenlose Credits</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>Scratch</translation>
    </message>
    <message>
        <source>Old files</source>
        <translation>Alte Dateien</translation>
    </message>
    <message>
        <source>Free credits only</source>
        <translation>Nur kostenlose Credits</translation>
    </message>
    <message>
        <source>Shared-node</source>
        <translation>Geteilte Knoten</translation>
    </message>
    <message>
        <source>Express</source>
        <translation>Express</translation>
    </message>
    <message>
        <source>Paid allocation</source>
        <translation>Bezahltes Kontingent</translation>
    </message>
    <message>
        <source>Debugging</source>
        <translation>Debugging</translation>
    </message>
    <message>
        <source>48 CPU nodes</source>
        <translation>48 CPU-Knoten</translation>
    </message>
    <message>
        <source>22 GPU nodes</source>
        <translation>22 GPU-Knoten</translation>
    </message>
    <message>
        <source>Penn State ICDS, Roar user guide: scratch files go after 30 days.</source>
        <translation>Penn State ICDS, Roar-Handbuch: Scratch-Dateien werden nach 30 Tagen gelöscht.</translation>
    </message>
    <message>
        <source>Penn State ICDS, Roar user guide, file storage, 2026-05.</source>
        <translation>Penn State ICDS, Roar-Handbuch, Dateispeicher, Mai 2026.</translation>
    </message>
    <message>
        <source>Penn State ICDS on READ credits: one is a month of a basic core, and each user had 10 a month in January 2026.</source>
        <translation>Penn State ICDS zu READ-Credits: Einer entspricht einem Monat auf einem Basic-Kern, und jeder Nutzer hatte im Januar 2026 monatlich 10.</translation>
    </message>
    <message>
        <source>Penn State&apos;s prices per core-month and GPU-month for 2025, since withdrawn from its guide, as ratios to a basic core.</source>
        <translation>Preise der Penn State je Kernmonat und GPU-Monat für 2025, inzwischen aus dem Handbuch entfernt, im Verhältnis zu einem Basic-Kern.</translation>
    </message>
    <message>
        <source>Penn State ICDS on allocations: 20 cores give 43,200 core-hours in any 90 days (2021); jobs start within an hour, on up to four times the cores (2024).</source>
        <translation>Penn State ICDS zu Kontingenten: 20 Kerne ergeben 43.200 Kernstunden in beliebigen 90 Tagen (2021); Jobs starten binnen einer Stunde, auf bis zu viermal so vielen Kernen (2024).</translation>
    </message>
    <message>
        <source>The allocations that have been sold are not published. These two stand for them.</source>
        <translation>Die verkauften Kontingente sind nicht veröffentlicht. Diese beiden stehen stellvertretend dafür.</translation>
    </message>
    <message>
        <source>Penn State ICDS, Roar user guide, system overview and hardware pages. Of its two figures for memory per core, the current policy&apos;s is taken.</source>
        <translation>Penn State ICDS, Roar-Handbuch, Systemübersicht und Seiten zur Hardware. Von den zwei Angaben zum RAM je Kern gilt die der aktuellen Regeln.</translation>
    </message>
    <message>
        <source>Penn State ICDS, Roar user guide, compute hardware table, 2026-05.</source>
        <translation>Penn State ICDS, Roar-Handbuch, Tabelle der Rechenhardware, Mai 2026.</translation>
    </message>
    <message>
        <source>The guide names these nodes but not their number or processors. The counts bring the cluster to its published 453 nodes.</source>
        <translation>Das Handbuch nennt diese Knoten, aber weder ihre Zahl noch ihre Prozessoren. Die Anzahlen bringen den Cluster auf die veröffentlichten 453 Knoten.</translation>
    </message>
    <message>
        <source>The guide gives neither the default partition nor priorities.</source>
        <translation>Das Handbuch nennt weder die Standardpartition noch Prioritäten.</translation>
    </message>
    <message>
        <source>San Diego TSCC</source>
        <translation>San Diego TSCC</translation>
    </message>
    <message>
        <source>A condo cluster: owners&apos; nodes, pay-as-you-go hotel nodes, and free gleaning of idle ones.</source>
        <translation>Ein Condo-Cluster: Knoten von Eigentümern, nach Verbrauch bezahlte Hotel-Knoten und kostenlose Mitnutzung freier Knoten.</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>2 × Xeon E5-2670</source>
        <translation>2 × Xeon E5-2670</translation>
    </message>
    <message>
        <source>PDAF</source>
        <translation>PDAF</translation>
    </message>
    <message>
        <source>32 cores, model not published</source>
        <translation>32 Kerne, Modell nicht veröffentlicht</translation>
    </message>
    <message>
        <source>Ice Lake</source>
        <translation>Ice Lake</translation>
    </message>
    <message>
        <source>Climate condo</source>
        <translation>Condo Klima</translation>
    </message>
    <message>
        <source>Hotel nodes</source>
        <translation>Hotel-Knoten</translation>
    </message>
    <message>
        <source>New hotel nodes</source>
        <translation>Neue Hotel-Knoten</translation>
    </message>
    <message>
        <source>Biology condo</source>
        <translation>Condo Biologie</translation>
    </message>
    <message>
        <source>Chemistry condo</source>
        <translation>Condo Chemie</translation>
    </message>
    <message>
        <source>Physics condo</source>
        <translation>Condo Physik</translation>
    </message>
    <message>
        <source>Physics condo, first nodes</source>
        <translation>Condo Physik, erste Knoten</translation>
    </message>
    <message>
        <source>Large-memory nodes</source>
        <translation>Large-Memory-Knoten</translation>
    </message>
    <message>
        <source>Biology GPU condo</source>
        <translation>GPU-Condo Biologie</translation>
    </message>
    <message>
        <source>Owners&apos; units</source>
        <translation>Einheiten der Eigentümer</translation>
    </message>
    <message>
        <source>Owners&apos; GPU units</source>
        <translation>GPU-Einheiten der Eigentümer</translation>
    </message>
    <message>
        <source>Hotel, pay as you go</source>
        <translation>Hotel, nach Verbrauch</translation>
    </message>
    <message>
        <source>Data Oasis</source>
        <translation>Data Oasis</translation>
    </message>
    <message>
        <source>Owners&apos; grants</source>
        <translation>Fördermittel der Eigentümer</translation>
    </message>
    <message>
        <source>Hotel</source>
        <translation>Hotel</translation>
    </message>
    <message>
        <source>Hotel, multi-node</source>
        <translation>Hotel, mehrere Knoten</translation>
    </message>
    <message>
        <source>Biology on its own nodes</source>
        <translation>Biologie auf eigenen Knoten</translation>
    </message>
    <message>
        <source>Chemistry on its own nodes</source>
        <translation>Chemie auf eigenen Knoten</translation>
    </message>
    <message>
        <source>Climate on its own nodes</source>
        <translation>Klima auf eigenen Knoten</translation>
    </message>
    <message>
        <source>Physics on its own nodes</source>
        <translation>Physik auf eigenen Knoten</translation>
    </message>
    <message>
        <source>Owners on others&apos; nodes</source>
        <translation>Eigentümer auf fremden Knoten</translation>
    </message>
    <message>
        <source>Gleaning</source>
        <translation>Mitnutzung</translation>
    </message>
    <message>
        <source>Large-memory</source>
        <translation>Large-Memory</translation>
    </message>
    <message>
        <source>16 hotel nodes</source>
        <translation>16 Hotel-Knoten</translation>
    </message>
    <message>
        <source>UC San Diego&apos;s rate of 2013 for its own hotel users.</source>
        <translation>Kostensatz der UC San Diego von 2013 für ihre eigenen Hotel-Nutzer.</translation>
    </message>
    <message>
        <source>SDSC does not name its owners. These four are invented, with dates that bring their retirement into the plan; all but the oldest nodes are bought again.</source>
        <translation>Das SDSC nennt seine Eigentümer nicht. Diese vier sind erfunden, mit Terminen, durch die ihre Außerbetriebnahme in den Plan fällt; alle Knoten außer den ältesten werden neu beschafft.</translation>
    </message>
    <message>
        <source>Not checked against a source: an owner&apos;s yearly fee, and the date of the first nodes&apos; prices.</source>
        <translation>Nicht anhand einer Quelle geprüft: die Jahresgebühr eines Eigentümers und das Preisdatum der ersten Knoten.</translation>
    </message>
    <message>
        <source>SDSC&apos;s description of TSCC. It prints 6,400 cores for the 40 hotel nodes; 40 × 16 is 640.</source>
        <translation>Beschreibung des TSCC durch das SDSC. Dort stehen 6.400 Kerne für die 40 Hotel-Knoten; 40 × 16 ergibt 640.</translation>
    </message>
    <message>
        <source>HPCwire on TSCC&apos;s launch, 2013-07-03.</source>
        <translation>HPCwire zum Start des TSCC, 03.07.2013.</translation>
    </message>
    <message>
        <source>SDSC&apos;s condo price list for 2022–23, dated here to the start of that year.</source>
        <translation>Condo-Preisliste des SDSC für 2022/23, hier auf den Beginn dieses Jahres datiert.</translation>
    </message>
    <message>
        <source>SDSC does not publish these.</source>
        <translation>Das SDSC veröffentlicht diese Werte nicht.</translation>
    </message>
    <message>
        <source>Bern UBELIX</source>
        <translation>Bern UBELIX</translation>
    </message>
    <message>
        <source>About 340 nodes of several generations, with whole-node Broadwell and four GPU models.</source>
        <translation>Etwa 340 Knoten mehrerer Generationen, mit exklusiv vergebenen Broadwell-Knoten und vier GPU-Modellen.</translation>
    </message>
    <message>
        <source>Epyc2</source>
        <translation>Epyc2</translation>
    </message>
    <message>
        <source>2 × EPYC 7742</source>
        <translation>2 × EPYC 7742</translation>
    </message>
    <message>
        <source>Broadwell</source>
        <translation>Broadwell</translation>
    </message>
    <message>
        <source>GTX 1080 Ti</source>
        <translation>GTX 1080 Ti</translation>
    </message>
    <message>
        <source>2 × Xeon E5-2650 v4</source>
        <translation>2 × Xeon E5-2650 v4</translation>
    </message>
    <message>
        <source>RTX 2080 Ti</source>
        <translation>RTX 2080 Ti</translation>
    </message>
    <message>
        <source>RTX 3090</source>
        <translation>RTX 3090</translation>
    </message>
    <message>
        <source>2 × EPYC 7302</source>
        <translation>2 × EPYC 7302</translation>
    </message>
    <message>
        <source>Genoa</source>
        <translation>Genoa</translation>
    </message>
    <message>
        <source>2 × EPYC 9654</source>
        <translation>2 × EPYC 9654</translation>
    </message>
    <message>
        <source>H100</source>
        <translation>H100</translation>
    </message>
    <message>
        <source>Epyc2 nodes</source>
        <translation>Epyc2-Knoten</translation>
    </message>
    <message>
        <source>Broadwell nodes</source>
        <translation>Broadwell-Knoten</translation>
    </message>
    <message>
        <source>GTX 1080 Ti nodes</source>
        <translation>GTX-1080-Ti-Knoten</translation>
    </message>
    <message>
        <source>RTX 2080 Ti nodes</source>
        <translation>RTX-2080-Ti-Knoten</translation>
    </message>
    <message>
        <source>RTX 3090 nodes</source>
        <translation>RTX-3090-Knoten</translation>
    </message>
    <message>
        <source>P100 nodes</source>
        <translation>P100-Knoten</translation>
    </message>
    <message>
        <source>Genoa nodes</source>
        <translation>Genoa-Knoten</translation>
    </message>
    <message>
        <source>H100 node</source>
        <translation>H100-Knoten</translation>
    </message>
    <message>
        <source>Free CPU-minutes in flight</source>
        <translation>Kostenlose laufende CPU-Minuten</translation>
    </message>
    <message>
        <source>Pay as you go</source>
        <translation>Nach Verbrauch</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>Workspaces</translation>
    </message>
    <message>
        <source>Whole Broadwell nodes</source>
        <translation>Ganze Broadwell-Knoten</translation>
    </message>
    <message>
        <source>Any GPU</source>
        <translation>Beliebige GPU</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Lang</translation>
    </message>
    <message>
        <source>Investors</source>
        <translation>Investoren</translation>
    </message>
    <message>
        <source>Preemptable</source>
        <translation>Verdrängbar</translation>
    </message>
    <message>
        <source>8 Genoa nodes</source>
        <translation>8 Genoa-Knoten</translation>
    </message>
    <message>
        <source>1 H100 node</source>
        <translation>1 H100-Knoten</translation>
    </message>
    <message>
        <source>Today&apos;s rates are not public. The GPU weights follow the yearly prices of 2022, but for the H100&apos;s.</source>
        <translation>Die heutigen Kostensätze sind nicht öffentlich. Die GPU-Gewichte folgen den Jahrespreisen von 2022, außer bei der H100.</translation>
    </message>
    <message>
        <source>University of Bern, UBELIX overview.</source>
        <translation>Universität Bern, UBELIX-Übersicht.</translation>
    </message>
    <message>
        <source>University of Bern, UBELIX documentation, 2025-12.</source>
        <translation>Universität Bern, UBELIX-Dokumentation, Dezember 2025.</translation>
    </message>
    <message>
        <source>Only totals are published. These counts give them: 340 nodes, almost 11,500 cores, 136 GPUs and 3 PB.</source>
        <translation>Nur Summen sind veröffentlicht. Diese Anzahlen ergeben sie: 340 Knoten, fast 11.500 Kerne, 136 GPUs und 3 PB.</translation>
    </message>
    <message>
        <source>The hosts of the GPUs are not published, and the GeForce figures are not checked against a data sheet.</source>
        <translation>Die Hosts der GPUs sind nicht veröffentlicht, und die GeForce-Werte sind nicht anhand eines Datenblatts geprüft.</translation>
    </message>
    <message>
        <source>Bern publishes no node prices. Estimates from US list prices of 2026.</source>
        <translation>Bern veröffentlicht keine Knotenpreise. Geschätzt nach US-Listenpreisen von 2026.</translation>
    </message>
    <message>
        <source>Not published.</source>
        <translation>Nicht veröffentlicht.</translation>
    </message>
    <message>
        <source>Switzerland&apos;s mean in 2023, from CodeCarbon; not this site&apos;s own supply.</source>
        <translation>Mittelwert der Schweiz für 2023, laut CodeCarbon; nicht der Strommix dieses Standorts.</translation>
    </message>
    <message>
        <source>Jobs that name no partition go first to “{}”, the largest that is not hidden.</source>
        <translation>Jobs ohne Partition gehen zuerst an „{}“, die größte nicht verborgene.</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Verborgen</translation>
    </message>
    <message>
        <source>Users do not see it, as with one kept for maintenance (Hidden). Jobs that name no partition go there only if they fit no other.</source>
        <translation>Nutzer sehen sie nicht, etwa weil sie der Wartung dient (Hidden). Jobs ohne Partition kommen nur dorthin, wenn sie in keine andere passen.</translation>
    </message>
    <message>
        <source>The commands that modify accounts or users were left out. Import them together with the file of sacctmgr dump.</source>
        <translation>Die Befehle, die Accounts oder Nutzer ändern, wurden ausgelassen. Importieren Sie sie zusammen mit der Datei von sacctmgr dump.</translation>
    </message>
    <message>
        <source>The text is longer than the limit of {} MiB.</source>
        <translation>Der Text ist länger als die zulässigen {} MiB.</translation>
    </message>
    <message>
        <source>These results rest on generated jobs, not on this site&apos;s own history. Read them as an illustration.</source>
        <translation>Diese Ergebnisse beruhen auf erzeugten Jobs, nicht auf der Historie dieses Standorts. Sie dienen nur der Veranschaulichung.</translation>
    </message>
    <message>
        <source>The replay could not be held against recorded waits, so its error is unknown.</source>
        <translation>Die Simulation ließ sich nicht mit aufgezeichneten Wartezeiten vergleichen; ihr Fehler ist daher unbekannt.</translation>
    </message>
    <message>
        <source>As a test, this site&apos;s own jobs were replayed and held against their record.</source>
        <translation>Zur Prüfung wurden die Jobs dieses Standorts simuliert und mit ihrer Aufzeichnung verglichen.</translation>
    </message>
    <message>
        <source>The wait is a mean in which each job counts by its core-hours, so that large jobs weigh the most.</source>
        <translation>Die Wartezeit ist ein nach Kernstunden gewichteter Mittelwert; große Jobs zählen also am meisten.</translation>
    </message>
    <message>
        <source>The wait is the mean of all jobs.</source>
        <translation>Die Wartezeit ist der Mittelwert aller Jobs.</translation>
    </message>
    <message>
        <source>The wait is the time within which 19 jobs in 20 start.</source>
        <translation>Die Wartezeit ist die Zeit, innerhalb derer 19 von 20 Jobs starten.</translation>
    </message>
    <message>
        <source>Later purchases of {} are planned anyway. The costs include them, and the prices do not.</source>
        <translation>Spätere Beschaffungen für {} sind ohnehin geplant. Die Kosten enthalten sie, die Preise nicht.</translation>
    </message>
    <message>
        <source>How far to trust this</source>
        <translation>Wie belastbar das ist</translation>
    </message>
    <message>
        <source>Sustainable load is the most demand that a design carries within the wait target, as a multiple of today&apos;s.</source>
        <translation>Die tragbare Last ist der höchste Bedarf, den ein Entwurf innerhalb des Wartezeitziels deckt, als Vielfaches des heutigen.</translation>
    </message>
    <message>
        <source>Sustainable load against growing demand</source>
        <translation>Tragbare Last und wachsender Bedarf</translation>
    </message>
    <message>
        <source>× today&apos;s demand</source>
        <translation>× heutiger Bedarf</translation>
    </message>
    <message>
        <source>Ranges, and how often each design won</source>
        <translation>Intervalle, und wie oft jeder Entwurf gewann</translation>
    </message>
    <message>
        <source>{}-year cost beyond the baseline&apos;s, {}</source>
        <translation>{}-Jahres-Mehrkosten gegenüber der Ausgangslage, {}</translation>
    </message>
    <message>
        <source>Prices that would change the choice</source>
        <translation>Preise, die die Wahl ändern würden</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Wachstum</translation>
    </message>
    <message>
        <source>The runner-up</source>
        <translation>Die zweitbeste Variante</translation>
    </message>
    <message>
        <source>Doing nothing</source>
        <translation>Wenn nichts geschieht</translation>
    </message>
    <message>
        <source>What would change the choice</source>
        <translation>Was die Wahl ändern würde</translation>
    </message>
    <message>
        <source>There is nothing to choose yet</source>
        <translation>Noch steht nichts zur Wahl</translation>
    </message>
    <message>
        <source>No recommendation yet: “{}” leads</source>
        <translation>Noch keine Empfehlung: „{}“ liegt vorn</translation>
    </message>
    <message>
        <source>The plan has no option beside “{}”, so this report only describes it.</source>
        <translation>Der Plan enthält neben „{}“ keine Variante; der Bericht beschreibt daher nur diesen Entwurf.</translation>
    </message>
    <message>
        <source>The wait goes from {} to {}.</source>
        <translation>Die Wartezeit beträgt {1} statt {0}.</translation>
    </message>
    <message>
        <source>The budget is {}.</source>
        <translation>Das Budget beträgt {}.</translation>
    </message>
    <message>
        <source>No budget is set, so no option was ruled out by its price.</source>
        <translation>Es ist kein Budget festgelegt; daher schied keine Variante wegen ihres Preises aus.</translation>
    </message>
    <message>
        <source>With running costs, its {}-year cost is about {}, against {} for doing nothing.</source>
        <translation>Mit dem Betrieb liegen die {}-Jahres-Kosten bei etwa {}, gegenüber {}, wenn nichts geschieht.</translation>
    </message>
    <message>
        <source>“{}” comes second.</source>
        <translation>An zweiter Stelle steht „{}“.</translation>
    </message>
    <message>
        <source>If nothing changes, the wait is about {}.</source>
        <translation>Ändert sich nichts, beträgt die Wartezeit etwa {}.</translation>
    </message>
    <message>
        <source>Prices or power figures are missing, and may change it once they are entered.</source>
        <translation>Es fehlen Preise oder Leistungswerte; sobald sie eingegeben sind, kann sich die Wahl ändern.</translation>
    </message>
    <message>
        <source>The chapter “How sure this is” has more.</source>
        <translation>Mehr dazu im Kapitel „Wie sicher das ist“.</translation>
    </message>
    <message>
        <source>Price against sustainable load</source>
        <translation>Preis und tragbare Last</translation>
    </message>
    <message>
        <source>Price, {}</source>
        <translation>Preis, {}</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Beste</translation>
    </message>
    <message>
        <source>Still being simulated.</source>
        <translation>Wird noch simuliert.</translation>
    </message>
    <message>
        <source>{}, days</source>
        <translation>{}, Tage</translation>
    </message>
    <message>
        <source>Unknown, or not moved by any assumption.</source>
        <translation>Unbekannt oder von keiner Annahme beeinflusst.</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>What the assumptions are worth</source>
        <translation>Einfluss der Annahmen</translation>
    </message>
    <message>
        <source>How far “{}” moves when one assumption is wrong and the others are right.</source>
        <translation>Wie stark sich „{}“ ändert, wenn eine Annahme falsch ist und die übrigen stimmen.</translation>
    </message>
    <message>
        <source>Change in the whole-life cost</source>
        <translation>Änderung der Gesamtkosten</translation>
    </message>
    <message>
        <source>Cost, {}</source>
        <translation>Kosten, {}</translation>
    </message>
    <message>
        <source>What the money goes on</source>
        <translation>Wofür das Geld ausgegeben wird</translation>
    </message>
    <message>
        <source>Nothing is paid for.</source>
        <translation>Es fallen keine Kosten an.</translation>
    </message>
    <message>
        <source>Capacity on 1 January</source>
        <translation>Kapazität am 1. Januar</translation>
    </message>
    <message>
        <source>{} against the cloud</source>
        <translation>{} im Vergleich zur Cloud</translation>
    </message>
    <message>
        <source>In use, %</source>
        <translation>Auslastung, %</translation>
    </message>
    <message>
        <source>{}, in the cloud</source>
        <translation>{}, in der Cloud</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Prognose</translation>
    </message>
    <message>
        <source>{}-year cost, {}</source>
        <translation>{}-Jahres-Kosten, {}</translation>
    </message>
    <message>
        <source>Cost against wait</source>
        <translation>Kosten und Wartezeit</translation>
    </message>
    <message>
        <source>Mean wait, hours</source>
        <translation>Mittlere Wartezeit, Stunden</translation>
    </message>
    <message>
        <source>Cost against throughput</source>
        <translation>Kosten und Durchsatz</translation>
    </message>
    <message>
        <source>Cash by year and funding source</source>
        <translation>Auszahlungen nach Jahr und Mittelquelle</translation>
    </message>
    <message>
        <source>Prices or power figures are missing, so no design&apos;s cost is known yet, and no rate to charge.</source>
        <translation>Es fehlen Preise oder Leistungswerte; daher sind weder die Kosten eines Entwurfs noch ein Kostensatz bekannt.</translation>
    </message>
    <message>
        <source>The rate to charge, and the cloud</source>
        <translation>Kostensatz und Cloud</translation>
    </message>
    <message>
        <source>The break-even rate recovers a year&apos;s cost from the use that is forecast, not from a full machine.</source>
        <translation>Der kostendeckende Satz deckt die Kosten eines Jahres bei der prognostizierten Nutzung, nicht bei voller Auslastung.</translation>
    </message>
    <message>
        <source>Cost is unknown until the missing prices and power figures are entered.</source>
        <translation>Die Kosten sind unbekannt, bis die fehlenden Preise und Leistungswerte eingegeben sind.</translation>
    </message>
    <message>
        <source>The main figures</source>
        <translation>Die wichtigsten Zahlen</translation>
    </message>
    <message>
        <source>The jobs</source>
        <translation>Die Jobs</translation>
    </message>
    <message>
        <source>A job takes its recorded time on the baseline&apos;s hardware. Other nodes change that only by a stated speed or benchmark, never by their peak FLOPS.</source>
        <translation>Auf der Hardware der Ausgangslage braucht ein Job seine aufgezeichnete Zeit. Andere Knoten ändern das nur über eine angegebene Geschwindigkeit oder einen Benchmark, nie über ihre Peak-FLOPS.</translation>
    </message>
    <message>
        <source>Demand grows by more users like today&apos;s, in the same accounts and under the same limits and budgets. Users who would come because waits fall are not counted.</source>
        <translation>Der Bedarf wächst durch weitere Nutzer, die den heutigen gleichen, in denselben Accounts und mit denselben Limits und Kontingenten. Nutzer, die wegen kürzerer Wartezeiten hinzukämen, zählen nicht.</translation>
    </message>
    <message>
        <source>Power rises in a straight line from idle to busy with the cores and GPUs in use.</source>
        <translation>Die Leistung steigt linear mit den belegten Kernen und GPUs, vom Leerlauf bis zur Volllast.</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>Das Modell</translation>
    </message>
    <message>
        <source>Open points</source>
        <translation>Offene Punkte</translation>
    </message>
    <message>
        <source>Where the figures come from</source>
        <translation>Woher die Zahlen stammen</translation>
    </message>
    <message>
        <source>Values not listed were entered or imported by the author, or are defaults.</source>
        <translation>Nicht aufgeführte Werte wurden beim Erstellen des Plans eingegeben oder importiert oder sind Standardwerte.</translation>
    </message>
    <message>
        <source>The same as the baseline.</source>
        <translation>Wie die Ausgangslage.</translation>
    </message>
    <message>
        <source>These cores include those that are kept for the system, which jobs cannot use.</source>
        <translation>Zu diesen Kernen zählen auch die für das System reservierten, die Jobs nicht nutzen können.</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>“{}”, coloured by use</source>
        <translation>„{}“, nach Auslastung gefärbt</translation>
    </message>
    <message>
        <source>Share, %</source>
        <translation>Anteil, %</translation>
    </message>
    <message>
        <source>Job sizes</source>
        <translation>Jobgrößen</translation>
    </message>
    <message>
        <source>Arrivals by hour</source>
        <translation>Einreichungen nach Uhrzeit</translation>
    </message>
    <message>
        <source>Hour of the day, {}</source>
        <translation>Stunde des Tages, {}</translation>
    </message>
    <message>
        <source>Top accounts</source>
        <translation>Größte Accounts</translation>
    </message>
    <message>
        <source>No job has a time limit.</source>
        <translation>Kein Job hat ein Zeitlimit.</translation>
    </message>
    <message>
        <source>Causes</source>
        <translation>Ursachen</translation>
    </message>
    <message>
        <source>Who gains</source>
        <translation>Wer gewinnt</translation>
    </message>
    <message>
        <source>Who waits</source>
        <translation>Wer wartet</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Nutzung</translation>
    </message>
    <message>
        <source>The jobs are generated, so there is no record to hold the replay against. How close the simulated waits are to this site&apos;s is unknown.</source>
        <translation>Die Jobs sind erzeugt; es gibt also keine Aufzeichnung, an der sich die Simulation messen ließe. Wie nah die simulierten Wartezeiten denen dieses Standorts kommen, ist unbekannt.</translation>
    </message>
    <message>
        <source>To test the simulation, the site&apos;s own jobs were replayed on the cluster that ran them, and the result was held against what really happened.</source>
        <translation>Zur Prüfung der Simulation wurden die Jobs des Standorts auf dem Cluster simuliert, auf dem sie liefen, und das Ergebnis mit dem tatsächlichen Verlauf verglichen.</translation>
    </message>
    <message>
        <source>This test starts from the jobs that were really running and queued. The comparison of the designs does not, so its waits for the baseline differ from these.</source>
        <translation>Diese Prüfung beginnt mit den Jobs, die tatsächlich liefen und warteten. Der Vergleich der Entwürfe tut das nicht; seine Wartezeiten für die Ausgangslage weichen daher von diesen ab.</translation>
    </message>
    <message>
        <source>Mean wait, by when jobs were submitted</source>
        <translation>Mittlere Wartezeit nach Zeitpunkt der Einreichung</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>Auslastung</translation>
    </message>
    <message>
        <source>Cores in use, %</source>
        <translation>Belegte Kerne, %</translation>
    </message>
    <message>
        <source>Up to {} accounts or holders are listed in each table. An export has all.</source>
        <translation>Jede Tabelle nennt bis zu {} Accounts oder Inhaber. Ein Export enthält alle.</translation>
    </message>
    <message>
        <source>Wait by node type</source>
        <translation>Wartezeit nach Knotentyp</translation>
    </message>
    <message>
        <source>Wait by account, for those that waited most in all</source>
        <translation>Wartezeit der Accounts, die insgesamt am längsten warteten</translation>
    </message>
    <message>
        <source>Stranded cores are idle, on average, because their node&apos;s memory or GPUs are taken.</source>
        <translation>Brachliegende Kerne sind ungenutzt, weil Arbeitsspeicher oder GPUs ihres Knotens belegt sind. Angegeben ist ihre mittlere Zahl.</translation>
    </message>
    <message>
        <source>Units are scaled from the scored period to a year; owners&apos; hours are not.</source>
        <translation>Einheiten sind vom Auswertungszeitraum auf ein Jahr hochgerechnet, die Stunden der Eigentümer nicht.</translation>
    </message>
    <message>
        <source>Each design in brief</source>
        <translation>Die Entwürfe in Kürze</translation>
    </message>
    <message>
        <source>The jobs are generated. Import your own history before you decide.</source>
        <translation>Die Jobs sind vom Generator erzeugt. Importieren Sie vor der Entscheidung Ihre eigene Historie.</translation>
    </message>
    <message>
        <source>Change in mean wait, hours</source>
        <translation>Änderung der mittleren Wartezeit, Stunden</translation>
    </message>
    <message>
        <source>There is nothing to compare.</source>
        <translation>Es gibt nichts zu vergleichen.</translation>
    </message>
    <message>
        <source>Waits by job class and account</source>
        <translation>Wartezeiten nach Jobklasse und Account</translation>
    </message>
    <message>
        <source>Change in the mean wait, by job class</source>
        <translation>Änderung der mittleren Wartezeit nach Jobklasse</translation>
    </message>
    <message>
        <source>Change in the mean wait, by account</source>
        <translation>Änderung der mittleren Wartezeit nach Account</translation>
    </message>
    <message>
        <source>Utilisation by node type</source>
        <translation>Auslastung nach Knotentyp</translation>
    </message>
    <message>
        <source>Cores or GPUs in use, %</source>
        <translation>Belegte Kerne oder GPUs, %</translation>
    </message>
    <message>
        <source>Wait distribution</source>
        <translation>Verteilung der Wartezeit</translation>
    </message>
    <message>
        <source>Share of jobs, %</source>
        <translation>Anteil der Jobs, %</translation>
    </message>
    <message>
        <source>No job starts in every option.</source>
        <translation>Kein Job startet in allen Varianten.</translation>
    </message>
    <message>
        <source>Every job runs to its end in every design.</source>
        <translation>In jedem Entwurf läuft jeder Job bis zum Ende.</translation>
    </message>
    <message>
        <source>Some jobs do not run to their end. Waits count only the jobs that start in every design, so that none looks better for dropping hard work.</source>
        <translation>Einige Jobs laufen nicht bis zum Ende. Für die Wartezeiten zählen nur Jobs, die in jedem Entwurf starten, damit keiner besser aussieht, weil er schwierige Arbeit weglässt.</translation>
    </message>
    <message>
        <source>Every option is given the same jobs, so all that keep up finish about the same work. More capacity then shows as lower utilisation and shorter waits, not as more throughput.</source>
        <translation>Jede Variante erhält dieselben Jobs; alle, die Schritt halten, erledigen daher etwa dieselbe Arbeit. Mehr Kapazität zeigt sich dann in geringerer Auslastung und kürzeren Wartezeiten, nicht in mehr Durchsatz.</translation>
    </message>
    <message>
        <source>Jobs finished</source>
        <translation>Beendete Jobs</translation>
    </message>
    <message>
        <source>Queue length</source>
        <translation>Länge der Warteschlange</translation>
    </message>
    <message>
        <source>Jobs waiting, mean</source>
        <translation>Wartende Jobs, Mittel</translation>
    </message>
    <message>
        <source>No job waited.</source>
        <translation>Kein Job hat gewartet.</translation>
    </message>
    <message>
        <source>Use by node type and month</source>
        <translation>Auslastung nach Knotentyp und Monat</translation>
    </message>
    <message>
        <source>GPUs, or else cores, in use, %</source>
        <translation>Belegte GPUs, sonst Kerne, %</translation>
    </message>
    <message>
        <source>Wait by node type and month</source>
        <translation>Wartezeit nach Knotentyp und Monat</translation>
    </message>
    <message>
        <source>Each second of a wait goes to the first cause that applies. More hardware shortens the wait for GPUs, memory and cores, and with it the wait for priority, in which there was room but other jobs came first. It does not lift a limit or fill a budget.</source>
        <translation>Jede Sekunde Wartezeit wird der ersten zutreffenden Ursache zugerechnet. Mehr Hardware verkürzt das Warten auf GPUs, Arbeitsspeicher und Kerne und damit auch das Warten wegen der Priorität, bei dem Platz war, aber andere Jobs vorgingen. Ein Limit hebt sie nicht auf, und ein Kontingent füllt sie nicht.</translation>
    </message>
    <message>
        <source>{}. {} {}</source>
        <translation>{}. {} {}</translation>
    </message>
    <message>
        <source>Wait by cause</source>
        <translation>Wartezeit nach Ursache</translation>
    </message>
    <message>
        <source>Hours are those of the scored period. An owner receives the work that its account finishes on any node; others scavenge what they finish on its nodes. A promise counts as kept if the job started in time but for its own dependencies, limits and funds.</source>
        <translation>Die Stunden beziehen sich auf den Auswertungszeitraum. Ein Eigentümer erhält die Arbeit, die sein Account auf beliebigen Knoten abschließt; mitgenutzt ist, was andere auf seinen Knoten abschließen. Eine Zusage gilt als eingehalten, wenn der Job bis auf eigene Abhängigkeiten, Limits und fehlendes Guthaben rechtzeitig startete.</translation>
    </message>
    <message>
        <source>What owners bought and received</source>
        <translation>Was Eigentümer kauften und erhielten</translation>
    </message>
    <message>
        <source>What others got from owners&apos; idle nodes</source>
        <translation>Was andere von freien Knoten der Eigentümer hatten</translation>
    </message>
    <message>
        <source>Scavenged</source>
        <translation>Mitgenutzt</translation>
    </message>
    <message>
        <source>Change in run time, by reason</source>
        <translation>Änderung der Laufzeit nach Ursache</translation>
    </message>
    <message>
        <source>Core-hours against the record, %</source>
        <translation>Kernstunden gegenüber der Aufzeichnung, %</translation>
    </message>
    <message>
        <source>No option changes the run times by as much as 0.1%.</source>
        <translation>Keine Variante ändert die Laufzeiten um 0,1&#xa0;% oder mehr.</translation>
    </message>
    <message>
        <source>Jobs took their recorded time on the baseline&apos;s hardware. On other nodes, interconnects or storage they take more or less, by a model that rests on the node speeds and job classes as entered. A slowed job is not killed: its time limit stretches too, and it counts as no more work.</source>
        <translation>Auf der Hardware der Ausgangslage brauchten die Jobs ihre aufgezeichnete Zeit. Mit anderen Knoten, Interconnects oder anderem Speicher brauchen sie mehr oder weniger, nach einem Modell, das auf den eingegebenen Knotengeschwindigkeiten und Jobklassen beruht. Ein verlangsamter Job wird nicht abgebrochen: Sein Zeitlimit wächst mit, und er zählt nicht als mehr Arbeit.</translation>
    </message>
    <message>
        <source>This is unknown until the missing power figures are entered.</source>
        <translation>Dies ist unbekannt, bis die fehlenden Leistungswerte eingegeben sind.</translation>
    </message>
    <message>
        <source>Peak power by year</source>
        <translation>Max. Strombedarf nach Jahr</translation>
    </message>
    <message>
        <source>Peak power, kW</source>
        <translation>Max. Strombedarf, kW</translation>
    </message>
    <message>
        <source>Peak power by year, against the baseline&apos;s supply</source>
        <translation>Max. Strombedarf nach Jahr, verglichen mit der Stromversorgung der Ausgangslage</translation>
    </message>
    <message>
        <source>Supply</source>
        <translation>Stromversorgung</translation>
    </message>
    <message>
        <source>Carbon</source>
        <translation>CO₂-Ausstoß</translation>
    </message>
    <message>
        <source>t CO₂e a year</source>
        <translation>t CO₂e pro Jahr</translation>
    </message>
    <message>
        <source>From electricity</source>
        <translation>Aus Strom</translation>
    </message>
    <message>
        <source>Embodied</source>
        <translation>Aus der Herstellung</translation>
    </message>
    <message>
        <source>The machine room</source>
        <translation>Der Rechnerraum</translation>
    </message>
    <message>
        <source>Each limit is held against the day of the plan that needs the most of it, with every core and GPU busy.</source>
        <translation>Jede Grenze wird an dem Tag des Plans geprüft, der sie am stärksten beansprucht, mit allen Kernen und GPUs unter Volllast.</translation>
    </message>
    <message>
        <source>Energy rests on the expected use (finance.expectedUse), not on a replay.</source>
        <translation>Die Energie beruht auf der erwarteten Auslastung (finance.expectedUse), nicht auf einer Simulation.</translation>
    </message>
    <message>
        <source>The racks of “{}”</source>
        <translation>Die Racks von „{}“</translation>
    </message>
    <message>
        <source>{}: data swept</source>
        <translation>{}: bereinigte Daten</translation>
    </message>
    <message>
        <source>TB so far</source>
        <translation>TB, kumuliert</translation>
    </message>
    <message>
        <source>{}: files swept</source>
        <translation>{}: bereinigte Dateien</translation>
    </message>
    <message>
        <source>Millions so far</source>
        <translation>Millionen, kumuliert</translation>
    </message>
    <message>
        <source>{}: swept data that was wanted again</source>
        <translation>{}: bereinigte Daten, die wieder gebraucht wurden</translation>
    </message>
    <message>
        <source>Space needed by {}</source>
        <translation>Platzbedarf bis {}</translation>
    </message>
    <message>
        <source>Missed in a year</source>
        <translation>Vermisst pro Jahr</translation>
    </message>
    <message>
        <source>{}: purge age against space and missed data</source>
        <translation>{}: Löschfrist, Platz und vermisste Daten</translation>
    </message>
    <message>
        <source>Purge age, days</source>
        <translation>Löschfrist, Tage</translation>
    </message>
    <message>
        <source>{}: what it must hold</source>
        <translation>{}: Platzbedarf</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Voll</translation>
    </message>
    <message>
        <source>Full: {}</source>
        <translation>Voll: {}</translation>
    </message>
    <message>
        <source>Sweeps</source>
        <translation>Bereinigungsläufe</translation>
    </message>
    <message>
        <source>{}: the first sweeps</source>
        <translation>{}: die ersten Bereinigungsläufe</translation>
    </message>
    <message>
        <source>Date, UTC</source>
        <translation>Datum, UTC</translation>
    </message>
    <message>
        <source>Some associations are for partitions that the cluster lacks. Import them together with slurm.conf.</source>
        <translation>Manche Assoziationen gelten für Partitionen, die der Cluster nicht hat. Importieren Sie sie zusammen mit slurm.conf.</translation>
    </message>
    <message>
        <source>CPUs={} of {:.60} counts neither its sockets, its cores nor its threads. As in Slurm, it is reset to {}.</source>
        <translation>CPUs={} von {:.60} entspricht weder den Sockeln noch den Kernen noch den Threads. Wie in Slurm wird der Wert auf {} zurückgesetzt.</translation>
    </message>
    <message>
        <source>The policy of {} is not modelled. EASY backfilling stands in for it: jobs start in the order of submission, and a later one goes first if it does not delay the oldest.</source>
        <translation>Das Verfahren von {} wird nicht modelliert. EASY-Backfill steht dafür: Jobs starten in der Reihenfolge der Einreichung, und ein späterer geht vor, wenn er den ältesten nicht verzögert.</translation>
    </message>
    <message>
        <source>Memory is not counted, as the files do not show that {} counts it.</source>
        <translation>Arbeitsspeicher wird nicht gezählt, da die Dateien nicht zeigen, dass {} ihn zählt.</translation>
    </message>
    <message>
        <source>This is neither Slurm&apos;s configuration nor a listing of Slurm, Grid Engine, LSF or PBS.</source>
        <translation>Dies ist weder die Konfiguration von Slurm noch eine Ausgabe von Slurm, Grid Engine, LSF oder PBS.</translation>
    </message>
    <message>
        <source>These hosts report no CPUs, and are left out: {}.</source>
        <translation>Diese Hosts melden keine CPUs und werden ausgelassen: {}.</translation>
    </message>
    <message>
        <source>The row does not fit the header&apos;s {} columns. The file may be cut short.</source>
        <translation>Die Zeile passt nicht zu den {} Spalten der Kopfzeile. Die Datei ist vielleicht abgeschnitten.</translation>
    </message>
    <message>
        <source>Two hosts are named {:.60}. If the names are cut short, use lshosts -w.</source>
        <translation>Zwei Hosts heißen {:.60}. Falls die Namen gekürzt sind, verwenden Sie lshosts -w.</translation>
    </message>
    <message>
        <source>The file lists no nodes.</source>
        <translation>Die Datei nennt keine Knoten.</translation>
    </message>
    <message>
        <source>A node in this list lacks its name, cpus or real_memory.</source>
        <translation>Einem Knoten dieser Liste fehlt name, cpus oder real_memory.</translation>
    </message>
    <message>
        <source>An entry of sinfo&apos;s list does not name its nodes.</source>
        <translation>Ein Eintrag in der Liste von sinfo nennt seine Knoten nicht.</translation>
    </message>
    <message>
        <source>The JSON of the nodes is cut short or damaged.</source>
        <translation>Das JSON der Knoten ist abgeschnitten oder beschädigt.</translation>
    </message>
    <message>
        <source>The description that begins here is cut short.</source>
        <translation>Die Beschreibung, die hier beginnt, ist abgeschnitten.</translation>
    </message>
    <message>
        <source>The node {:.60} has the amount “{:.60}”, which cannot be read.</source>
        <translation>Der Knoten {:.60} hat die Menge „{:.60}“, die sich nicht lesen lässt.</translation>
    </message>
    <message>
        <source>The queue&apos;s slots are missing. The file may be cut short.</source>
        <translation>Die Slots der Warteschlange fehlen. Die Datei ist vielleicht abgeschnitten.</translation>
    </message>
    <message>
        <source>qhost may show only the GPUs that are free. A history adds those that jobs held.</source>
        <translation>qhost zeigt unter Umständen nur die freien GPUs. Eine Historie ergänzt die, die Jobs belegt haben.</translation>
    </message>
    <message>
        <source>The switch {:.60} is not defined. The file may be cut short.</source>
        <translation>Der Switch {:.60} ist nicht definiert. Die Datei ist vielleicht abgeschnitten.</translation>
    </message>
    <message>
        <source>A switch needs a name, and nodes or children. The file may be cut short.</source>
        <translation>Ein Switch braucht einen Namen sowie nodes oder children. Die Datei ist vielleicht abgeschnitten.</translation>
    </message>
    <message>
        <source>The topology has nothing in it. The file may be cut short.</source>
        <translation>Die Topologie ist leer. Die Datei ist vielleicht abgeschnitten.</translation>
    </message>
    <message>
        <source>Of the topologies, only {} is used, for all partitions.</source>
        <translation>Von den Topologien wird nur {} verwendet, für alle Partitionen.</translation>
    </message>
    <message>
        <source>The YAML of the topology is cut short or damaged.</source>
        <translation>Das YAML der Topologie ist abgeschnitten oder beschädigt.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of {} MiB for its kind.</source>
        <translation>Die Datei überschreitet die Grenze von {} MiB für ihre Art.</translation>
    </message>
    <message>
        <source>a list such as CPU=1000,GRES/gpu=3000</source>
        <translation>eine Liste wie CPU=1000,GRES/gpu=3000</translation>
    </message>
    <message>
        <source>There are priority weights but no PriorityType. It is taken as multifactor, the default since Slurm 23.11, unless a history shows otherwise.</source>
        <translation>Es gibt Prioritätsgewichte, aber kein PriorityType. Angenommen wird multifactor, die Vorgabe seit Slurm 23.11, sofern keine Historie etwas anderes zeigt.</translation>
    </message>
    <message>
        <source>There is no SelectType. Jobs take whole nodes, as was the default before Slurm 23.11, unless a history shows that they share them.</source>
        <translation>SelectType fehlt. Jobs belegen ganze Knoten, wie es vor Slurm 23.11 die Vorgabe war, sofern keine Historie zeigt, dass sie Knoten teilen.</translation>
    </message>
    <message>
        <source>Slurm 24.05 and later refuse select/linear with a tree of switches, so each partition gives whole nodes instead.</source>
        <translation>Slurm 24.05 und später lehnen select/linear mit einem Baum von Switches ab; daher vergibt stattdessen jede Partition ganze Knoten.</translation>
    </message>
    <message>
        <source>The QOS flag Relative needs Slurm 23.11 or later.</source>
        <translation>Das QOS-Flag Relative braucht Slurm 23.11 oder später.</translation>
    </message>
    <message>
        <source>No date stands before this row, or on a line above it.</source>
        <translation>Weder vor dieser Zeile noch in einer Zeile darüber steht ein Datum.</translation>
    </message>
    <message>
        <source>The row is cut short, or does not fit df&apos;s heading.</source>
        <translation>Die Zeile ist abgeschnitten oder passt nicht zur Kopfzeile von df.</translation>
    </message>
    <message>
        <source>Rows that share an id and a submission, but ran apart: {}. Each is a task of an array.</source>
        <translation>Zeilen mit gleicher ID und Einreichung, die getrennt liefen: {}. Jede ist ein Task eines Job-Arrays.</translation>
    </message>
    <message>
        <source>Rows with a resource that has a number but no name: {}. It is not read, so GPUs may be missing; sacct gives the names.</source>
        <translation>Zeilen mit einer Ressource, die eine Nummer, aber keinen Namen hat: {}. Sie wird nicht gelesen, daher können GPUs fehlen; sacct liefert die Namen.</translation>
    </message>
    <message>
        <source>Array id</source>
        <translation>Array-ID</translation>
    </message>
    <message>
        <source>The id of a task&apos;s array, where each task has a job id of its own.</source>
        <translation>Die ID des Job-Arrays, wenn jeder Task eine eigene Job-ID hat.</translation>
    </message>
    <message>
        <source>The nodes that the job ran on.</source>
        <translation>Die Knoten, auf denen der Job lief.</translation>
    </message>
    <message>
        <source>GPUs asked for</source>
        <translation>Angeforderte GPUs</translation>
    </message>
    <message>
        <source>Exclusive</source>
        <translation>Exklusiv</translation>
    </message>
    <message>
        <source>NODE or yes for whole nodes, USER for nodes that only the user&apos;s jobs share.</source>
        <translation>NODE oder yes für ganze Knoten, USER für Knoten, die sich nur die Jobs des Nutzers teilen.</translation>
    </message>
    <message>
        <source>milliseconds</source>
        <translation>Millisekunden</translation>
    </message>
    <message>
        <source>The record is cut short: its last lines are missing.</source>
        <translation>Der Datensatz ist abgeschnitten: Seine letzten Zeilen fehlen.</translation>
    </message>
    <message>
        <source>The record is cut short: it has {} fields, and needs {}.</source>
        <translation>Der Datensatz ist abgeschnitten: Er hat {} Felder und braucht {}.</translation>
    </message>
    <message>
        <source>Grid Engine&apos;s memory requests are taken to be for each slot.</source>
        <translation>Es wird angenommen, dass Arbeitsspeicher in Grid Engine je Slot angefordert wird.</translation>
    </message>
    <message>
        <source>Grid Engine&apos;s GPU requests are taken to be for the whole job, and fractions for each slot.</source>
        <translation>Es wird angenommen, dass GPUs in Grid Engine für den ganzen Job angefordert werden, Bruchteile aber je Slot.</translation>
    </message>
    <message>
        <source>This is not a record of a job completion log, which begins with JobId=.</source>
        <translation>Dies ist kein Datensatz eines Job-Completion-Logs; ein solcher beginnt mit JobId=.</translation>
    </message>
    <message>
        <source>The record is cut short: it ends at {}.</source>
        <translation>Der Datensatz ist abgeschnitten: Er endet bei {}.</translation>
    </message>
    <message>
        <source>This is not a record of lsb.acct, which begins with its type in quotes.</source>
        <translation>Dies ist kein Datensatz aus lsb.acct; ein solcher beginnt mit seinem Typ in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The record is cut short: its last fields are missing.</source>
        <translation>Der Datensatz ist abgeschnitten: Seine letzten Felder fehlen.</translation>
    </message>
    <message>
        <source>LSF&apos;s reservations of memory and GPUs are taken to be for each host, and in MB, unless they say otherwise.</source>
        <translation>Es wird angenommen, dass Reservierungen von Arbeitsspeicher und GPUs in LSF je Host und in MB gelten, sofern sie nichts anderes angeben.</translation>
    </message>
    <message>
        <source>further parts of jobs that were recorded in pieces</source>
        <translation>weitere Teile von Jobs, die stückweise aufgezeichnet wurden</translation>
    </message>
    <message>
        <source>Columns and resources that were not read: {}.</source>
        <translation>Nicht gelesene Spalten und Ressourcen: {}.</translation>
    </message>
    <message>
        <source>The column {} is read in the unit chosen, but the rows suggest {}.</source>
        <translation>Die Spalte {} wird in der gewählten Einheit gelesen, aber die Zeilen sprechen für {}.</translation>
    </message>
    <message>
        <source>The column {} is read in {}, as that fits the rest of its rows.</source>
        <translation>Die Spalte {} wird in {} gelesen, da dies zum Rest der Zeilen passt.</translation>
    </message>
    <message>
        <source>In the column {0}, a time such as 2:30 is read as minutes and seconds. For hours and minutes, give its unit (--column &quot;elapsed={0}:hours&quot;).</source>
        <translation>In der Spalte {0} wird eine Zeit wie 2:30 als Minuten und Sekunden gelesen. Für Stunden und Minuten geben Sie die Einheit an (--column &quot;elapsed={0}:hours&quot;).</translation>
    </message>
    <message>
        <source>In most rows the column {} is not the time from start to end, in any unit. It is still taken as the run time.</source>
        <translation>In den meisten Zeilen ist die Spalte {} in keiner Einheit die Zeit vom Start bis zum Ende. Sie gilt dennoch als Laufzeit.</translation>
    </message>
    <message>
        <source>The reservation {} is in the site&apos;s local time and the jobs are in epoch time, and the history does not show how the two differ. Give the site&apos;s time zone, as with --timezone Europe/Zurich.</source>
        <translation>Die Reservierung {} steht in der Ortszeit des Standorts, die Jobs stehen in Unix-Zeit, und die Historie zeigt den Unterschied nicht. Geben Sie die Zeitzone des Standorts an, etwa mit --timezone Europe/Zurich.</translation>
    </message>
    <message>
        <source>These were not recognised as jobs or as a part of the cluster: {}.</source>
        <translation>Diese Dateien wurden weder als Jobs noch als Teil des Clusters erkannt: {}.</translation>
    </message>
    <message>
        <source>The gathering script reported a gap: {}</source>
        <translation>Das Sammelskript hat eine Lücke gemeldet: {}</translation>
    </message>
    <message>
        <source>Nodes listed as FUTURE are no capacity: {}.</source>
        <translation>Als FUTURE geführte Knoten zählen nicht zur Kapazität: {}.</translation>
    </message>
    <message>
        <source>Nodes listed as {} count until a history shows whether they run jobs: {}.</source>
        <translation>Als {} geführte Knoten zählen, bis eine Historie zeigt, ob Jobs auf ihnen laufen: {}.</translation>
    </message>
    <message>
        <source>Nodes listed as {} count, as jobs ran on them: {}.</source>
        <translation>Als {} geführte Knoten zählen, da Jobs auf ihnen liefen: {}.</translation>
    </message>
    <message>
        <source>Nodes listed as {} are left out, as no job ran on them: {}.</source>
        <translation>Als {} geführte Knoten werden ausgelassen, da kein Job auf ihnen lief: {}.</translation>
    </message>
    <message>
        <source>Nodes listed as {} count, as the history&apos;s peak in use needs them: {}.</source>
        <translation>Als {} geführte Knoten zählen, da die höchste Auslastung der Historie sie braucht: {}.</translation>
    </message>
    <message>
        <source>Nodes listed as {} are left out, as the history&apos;s peak in use does not need them: {}.</source>
        <translation>Als {} geführte Knoten werden ausgelassen, da die höchste Auslastung der Historie sie nicht braucht: {}.</translation>
    </message>
    <message>
        <source>Jobs held more GPUs than the files show for some nodes, which now have the most that were held at once: {}.</source>
        <translation>Auf manchen Knoten belegten Jobs mehr GPUs, als die Dateien zeigen. Diese Knoten haben nun so viele, wie höchstens zugleich belegt waren: {}.</translation>
    </message>
    <message>
        <source>Queues that only the history names became partitions with no limits, on the node groups where their jobs ran or else on all: {}.</source>
        <translation>Warteschlangen, die nur die Historie nennt, wurden zu Partitionen ohne Limits, auf den Knotengruppen, auf denen ihre Jobs liefen, sonst auf allen: {}.</translation>
    </message>
    <message>
        <source>The reservations are read in the history&apos;s time zone, {}.</source>
        <translation>Die Reservierungen werden in der Zeitzone der Historie gelesen, {}.</translation>
    </message>
    <message>
        <source>No time zone was given. The jobs keep to the reservations if the site&apos;s clocks were at {} on {}, so the reservations are read that way.</source>
        <translation>Es wurde keine Zeitzone angegeben. Die Jobs halten die Reservierungen ein, wenn am Standort {} galt (Stand {}); daher werden die Reservierungen so gelesen.</translation>
    </message>
    <message>
        <source>Jobs were given parts of nodes, so nodes are shared, as is the default since Slurm 23.11.</source>
        <translation>Jobs erhielten Teile von Knoten; daher werden Knoten geteilt, wie es seit Slurm 23.11 die Vorgabe ist.</translation>
    </message>
    <message>
        <source>Jobs that asked for less were given whole nodes, as was the default before Slurm 23.11.</source>
        <translation>Jobs, die weniger anforderten, erhielten ganze Knoten, wie es vor Slurm 23.11 die Vorgabe war.</translation>
    </message>
    <message>
        <source>The history shows the defaults from before Slurm 23.11, so the priority weights have no effect and are left out.</source>
        <translation>Die Historie zeigt die Vorgaben aus der Zeit vor Slurm 23.11; daher sind die Prioritätsgewichte wirkungslos und werden ausgelassen.</translation>
    </message>
    <message>
        <source>It cannot be copied to the temporary folder: {}.</source>
        <translation>Die Daten lassen sich nicht in den temporären Ordner kopieren: {}.</translation>
    </message>
    <message>
        <source>It holds the path “{:.200}”, which leads out of the archive.</source>
        <translation>Das Archiv enthält den Pfad „{:.200}“, der aus ihm herausführt.</translation>
    </message>
    <message>
        <source>It holds more than the limit of {} files.</source>
        <translation>Das Archiv überschreitet die Grenze von {} Dateien.</translation>
    </message>
    <message>
        <source>It unpacks to more than {} MiB, the limit for an archive of its size.</source>
        <translation>Das Archiv ergibt entpackt mehr als {} MiB, die Grenze für ein Archiv dieser Größe.</translation>
    </message>
    <message>
        <source>The pipe brings more than the limit of {} GiB.</source>
        <translation>Die Pipe liefert mehr als die Grenze von {} GiB.</translation>
    </message>
    <message>
        <source>This is not a text file or a workbook. From a spreadsheet, save it as .xlsx, .ods or CSV, with no password.</source>
        <translation>Dies ist weder eine Textdatei noch eine Arbeitsmappe. Speichern Sie eine Tabelle als .xlsx, .ods oder CSV, ohne Passwort.</translation>
    </message>
    <message>
        <source>The folder cannot be closed to others: {}.</source>
        <translation>Der Ordner lässt sich nicht für andere sperren: {}.</translation>
    </message>
    <message>
        <source>The workbook is empty.</source>
        <translation>Die Arbeitsmappe ist leer.</translation>
    </message>
    <message>
        <source>This is not a workbook, so it has no sheet “{}”.</source>
        <translation>Dies ist keine Arbeitsmappe; daher gibt es kein Blatt „{}“.</translation>
    </message>
    <message>
        <source>It has no sheet “{}”, only these: {}.</source>
        <translation>Es gibt kein Blatt „{}“, nur diese: {}.</translation>
    </message>
    <message>
        <source>The workbook is damaged: cells are out of order, or outside their sheet.</source>
        <translation>Die Arbeitsmappe ist beschädigt: Zellen stehen in falscher Reihenfolge oder außerhalb ihres Blatts.</translation>
    </message>
    <message>
        <source>The workbook unpacks to more than the limit of {} GiB. Save the sheet as CSV.</source>
        <translation>Die Arbeitsmappe überschreitet entpackt die Grenze von {} GiB. Speichern Sie das Blatt als CSV.</translation>
    </message>
    <message>
        <source>This zip archive is not a workbook in .xlsx or .ods.</source>
        <translation>Dieses ZIP-Archiv ist keine Arbeitsmappe im Format .xlsx oder .ods.</translation>
    </message>
    <message>
        <source>The workbook is damaged: it lacks its part {}.</source>
        <translation>Die Arbeitsmappe ist beschädigt: Ihr Teil {} fehlt.</translation>
    </message>
    <message>
        <source>The workbook is damaged in its part {} ({}).</source>
        <translation>Die Arbeitsmappe ist in ihrem Teil {} beschädigt ({}).</translation>
    </message>
    <message>
        <source>The workbook is damaged in the cell {}.</source>
        <translation>Die Arbeitsmappe ist in der Zelle {} beschädigt.</translation>
    </message>
    <message>
        <source>This project&apos;s pseudonyms were made with a secret that is not on this machine, so new names would not match them. Copy the file {:.40}.key into {} from the same folder of the user who made them, or import all the files into a new project.</source>
        <translation>Die Pseudonyme dieses Projekts wurden mit einem Schlüssel erzeugt, der auf diesem Rechner fehlt; neue Namen würden daher nicht zu ihnen passen. Kopieren Sie die Datei {:.40}.key nach {}, aus dem gleichen Ordner des Nutzers, der sie erzeugt hat, oder importieren Sie alle Dateien in ein neues Projekt.</translation>
    </message>
    <message>
        <source>State at import</source>
        <translation>Zustand beim Import</translation>
    </message>
    <message>
        <source>An import of jobs counts nodes that were down or in the cloud as far as jobs ran on them.</source>
        <translation>Ein Import von Jobs zählt ausgefallene Knoten und Cloud-Knoten, soweit Jobs auf ihnen liefen.</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>In Betrieb</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Ausgefallen</translation>
    </message>
    <message>
        <source>Yet to come</source>
        <translation>Künftig</translation>
    </message>
    <message>
        <source>Core-minutes running</source>
        <translation>Laufende Kernminuten</translation>
    </message>
    <message>
        <source>The most that running jobs may have left of their time limits, times their cores (TRESRunMins).</source>
        <translation>So viel darf laufenden Jobs höchstens von ihren Zeitlimits bleiben, mal ihre Kerne (TRESRunMins).</translation>
    </message>
    <message>
        <source>GPU-minutes running</source>
        <translation>Laufende GPU-Minuten</translation>
    </message>
    <message>
        <source>The most that running jobs may have left of their time limits, times their GPUs (TRESRunMins).</source>
        <translation>So viel darf laufenden Jobs höchstens von ihren Zeitlimits bleiben, mal ihre GPUs (TRESRunMins).</translation>
    </message>
    <message>
        <source>Submitted jobs</source>
        <translation>Eingereichte Jobs</translation>
    </message>
    <message>
        <source>The most that wait or run at once. Others are submitted as these end (SubmitJobs).</source>
        <translation>So viele warten oder laufen höchstens zugleich. Weitere werden eingereicht, sobald diese enden (SubmitJobs).</translation>
    </message>
    <message>
        <source>Jobs gaining age</source>
        <translation>Alternde Jobs</translation>
    </message>
    <message>
        <source>The most waiting jobs whose age counts towards their priority (JobsAccrue).</source>
        <translation>Bei so vielen wartenden Jobs zählt höchstens das Alter für die Priorität (JobsAccrue).</translation>
    </message>
    <message>
        <source>Overrides the partition&apos;s QOS</source>
        <translation>Geht der QOS der Partition vor</translation>
    </message>
    <message>
        <source>Where both set a limit, this one&apos;s holds (OverPartQOS).</source>
        <translation>Wo beide ein Limit setzen, gilt das dieser QOS (OverPartQOS).</translation>
    </message>
    <message>
        <source>Lifts the partition&apos;s time limit</source>
        <translation>Hebt das Zeitlimit der Partition auf</translation>
    </message>
    <message>
        <source>Its jobs may run longer than the partition allows (PartitionTimeLimit).</source>
        <translation>Ihre Jobs dürfen länger laufen, als die Partition erlaubt (PartitionTimeLimit).</translation>
    </message>
    <message>
        <source>Lifts the partition&apos;s node limit</source>
        <translation>Hebt das Knotenlimit der Partition auf</translation>
    </message>
    <message>
        <source>Its jobs may be wider than the partition allows (PartitionMaxNodes).</source>
        <translation>Ihre Jobs dürfen mehr Knoten belegen, als die Partition erlaubt (PartitionMaxNodes).</translation>
    </message>
    <message>
        <source>Limits are percentages</source>
        <translation>Limits in Prozent</translation>
    </message>
    <message>
        <source>Of the cluster&apos;s cores, memory, GPUs and nodes, or of the partition&apos;s if it is a partition&apos;s QOS (Relative).</source>
        <translation>Anteile an Kernen, Arbeitsspeicher, GPUs und Knoten des Clusters, bei der QOS einer Partition an denen der Partition (Relative).</translation>
    </message>
    <message>
        <source>Gets no planned start</source>
        <translation>Kein geplanter Start</translation>
    </message>
    <message>
        <source>Backfill keeps no nodes free for its waiting jobs (NoReserve).</source>
        <translation>Backfill hält für ihre wartenden Jobs keine Knoten frei (NoReserve).</translation>
    </message>
    <message>
        <source>Only in partition</source>
        <translation>Nur in Partition</translation>
    </message>
    <message>
        <source>A user may have shares and limits of their own in each partition.</source>
        <translation>Ein Nutzer kann in jeder Partition eigene Anteile und Limits haben.</translation>
    </message>
    <message>
        <source>Submitted jobs per user</source>
        <translation>Eingereichte Jobs je Nutzer</translation>
    </message>
    <message>
        <source>The most that wait or run at once (MaxSubmitJobs).</source>
        <translation>So viele warten oder laufen höchstens zugleich (MaxSubmitJobs).</translation>
    </message>
    <message>
        <source>Jobs gaining age per user</source>
        <translation>Alternde Jobs je Nutzer</translation>
    </message>
    <message>
        <source>The most waiting jobs whose age counts towards their priority (MaxJobsAccrue).</source>
        <translation>Bei so vielen wartenden Jobs zählt höchstens das Alter für die Priorität (MaxJobsAccrue).</translation>
    </message>
    <message>
        <source>Cores on each node</source>
        <translation>Kerne je Knoten</translation>
    </message>
    <message>
        <source>The rest of each node stays open to other jobs (CoreCnt).</source>
        <translation>Der Rest jedes Knotens bleibt für andere Jobs offen (CoreCnt).</translation>
    </message>
    <message>
        <source>One user on a node</source>
        <translation>Ein Nutzer je Knoten</translation>
    </message>
    <message>
        <source>Jobs share a node only with their user&apos;s other jobs (ExclusiveUser).</source>
        <translation>Jobs teilen einen Knoten nur mit anderen Jobs ihres Nutzers (ExclusiveUser).</translation>
    </message>
    <message>
        <source>Weight of cores</source>
        <translation>Gewicht der Kerne</translation>
    </message>
    <message>
        <source>Scales a job&apos;s share of its partition&apos;s cores (PriorityWeightTRES).</source>
        <translation>Gewichtet den Anteil eines Jobs an den Kernen seiner Partition (PriorityWeightTRES).</translation>
    </message>
    <message>
        <source>Weight of memory</source>
        <translation>Gewicht des Arbeitsspeichers</translation>
    </message>
    <message>
        <source>Scales a job&apos;s share of its partition&apos;s memory (PriorityWeightTRES).</source>
        <translation>Gewichtet den Anteil eines Jobs am Arbeitsspeicher seiner Partition (PriorityWeightTRES).</translation>
    </message>
    <message>
        <source>Weight of GPUs</source>
        <translation>Gewicht der GPUs</translation>
    </message>
    <message>
        <source>Scales a job&apos;s share of its partition&apos;s GPUs (PriorityWeightTRES).</source>
        <translation>Gewichtet den Anteil eines Jobs an den GPUs seiner Partition (PriorityWeightTRES).</translation>
    </message>
    <message>
        <source>Weight of nodes</source>
        <translation>Gewicht der Knoten</translation>
    </message>
    <message>
        <source>Scales a job&apos;s share of its partition&apos;s nodes (PriorityWeightTRES).</source>
        <translation>Gewichtet den Anteil eines Jobs an den Knoten seiner Partition (PriorityWeightTRES).</translation>
    </message>
    <message>
        <source>Whole cores only</source>
        <translation>Nur ganze Kerne</translation>
    </message>
    <message>
        <source>Jobs never share the threads of a core (CR_Core, and not CR_CPU).</source>
        <translation>Jobs teilen sich nie die Threads eines Kerns (CR_Core, nicht CR_CPU).</translation>
    </message>
    <message>
        <source>Enforce allowed QOS</source>
        <translation>Erlaubte QOS durchsetzen</translation>
    </message>
    <message>
        <source>Where limits are enforced, a job may use only the QOS that its account or user is allowed (AccountingStorageEnforce=qos).</source>
        <translation>Wo Limits durchgesetzt werden, darf ein Job nur die QOS nutzen, die seinem Account oder Nutzer erlaubt sind (AccountingStorageEnforce=qos).</translation>
    </message>
    <message>
        <source>The history has next to no jobs from {} to {}. That is taken for a hole in the record, and is not scored.</source>
        <translation>Die Historie hat vom {} bis zum {} so gut wie keine Jobs. Das gilt als Lücke in der Aufzeichnung und wird nicht ausgewertet.</translation>
    </message>
    <message>
        <source>Jobs that were given whole nodes, as by --exclusive in a script: {}. They take whole nodes in every design.</source>
        <translation>Jobs, die ganze Knoten erhielten, etwa durch --exclusive im Skript: {}. Sie belegen in jedem Entwurf ganze Knoten.</translation>
    </message>
    <message>
        <source>Jobs that were given all of their nodes&apos; memory: {}. They take all of it in every design.</source>
        <translation>Jobs, die den ganzen Arbeitsspeicher ihrer Knoten erhielten: {}. Sie belegen ihn in jedem Entwurf ganz.</translation>
    </message>
    <message>
        <source>Jobs that were given other amounts than they asked for: {}. They are replayed with what they were given.</source>
        <translation>Jobs, die andere Mengen erhielten, als sie anforderten: {}. Sie werden mit dem simuliert, was sie erhielten.</translation>
    </message>
    <message>
        <source>The cluster has GPUs, but no job in its history has one. Their use, their energy and the wait for them are unknown, so decide nothing about GPUs from this. Export the jobs with AllocTRES, which lists GPUs only if AccountingStorageTRES names gres/gpu.</source>
        <translation>Der Cluster hat GPUs, aber kein Job seiner Historie hat eine. Auslastung, Energieverbrauch und Wartezeit der GPUs sind unbekannt; entscheiden Sie auf dieser Grundlage also nichts über GPUs. Exportieren Sie die Jobs mit AllocTRES, das GPUs nur aufführt, wenn AccountingStorageTRES gres/gpu nennt.</translation>
    </message>
    <message>
        <source>Reserved, basic</source>
        <translation>Reserviert, Basic</translation>
    </message>
    <message>
        <source>Reserved, standard</source>
        <translation>Reserviert, Standard</translation>
    </message>
    <message>
        <source>Yearly refund</source>
        <translation>Jährliche Erstattung</translation>
    </message>
    <message>
        <source>No job is known to use a GPU, so no rate recovers the cost of the nodes that have them.</source>
        <translation>Von keinem Job ist bekannt, dass er eine GPU nutzt; daher deckt kein Kostensatz die Kosten der Knoten mit GPUs.</translation>
    </message>
    <message>
        <source>{} ends within a line, so its last job&apos;s requests may be cut short.</source>
        <translation>{} endet mitten in einer Zeile, daher sind die Anforderungen des letzten Jobs vielleicht abgeschnitten.</translation>
    </message>
    <message>
        <source>The job id is {:.40}, which a formula leaves when it fails.</source>
        <translation>Die Job-ID lautet {:.40}; das hinterlässt eine fehlgeschlagene Formel.</translation>
    </message>
    <message numerus="yes">
        <source>{} job waited at this level while there was room for it, and the level was never passed.</source>
        <translation>
            <numerusform>{} Job wartete bei diesem Stand, obwohl Platz für ihn war, und der Stand wurde nie überschritten.</numerusform>
            <numerusform>{} Jobs warteten bei diesem Stand, obwohl Platz für sie war, und der Stand wurde nie überschritten.</numerusform>
        </translation>
        <extra-po-msgid_plural>{} jobs waited at this level while there was room for them, and the level was never passed.</extra-po-msgid_plural>
    </message>
    <message>
        <source>They were those of {} users.</source>
        <translation>Die Jobs stammten von {} Nutzern.</translation>
    </message>
    <message>
        <source>They were those of {} accounts.</source>
        <translation>Die Jobs stammten aus {} Accounts.</translation>
    </message>
    <message>
        <source>The queue was not in the order of submission: in {} of {} pairs of like jobs, the later one started first. These priority weights fit the recorded waits best.</source>
        <translation>Die Warteschlange folgte nicht der Reihenfolge des Einreichens: In {} von {} Paaren gleichartiger Jobs startete der spätere zuerst. Diese Prioritätsgewichte passen am besten zu den aufgezeichneten Wartezeiten.</translation>
    </message>
    <message numerus="yes">
        <source>The record shows {} cap that no file states.</source>
        <translation>
            <numerusform>Die Aufzeichnung zeigt {} Obergrenze, die keine Datei nennt.</numerusform>
            <numerusform>Die Aufzeichnung zeigt {} Obergrenzen, die keine Datei nennt.</numerusform>
        </translation>
        <extra-po-msgid_plural>The record shows {} caps that no file states.</extra-po-msgid_plural>
    </message>
    <message numerus="yes">
        <source>Nodes were out of service {} time.</source>
        <translation>
            <numerusform>Knoten standen {}-mal still.</numerusform>
            <numerusform>Knoten standen {}-mal still.</numerusform>
        </translation>
        <extra-po-msgid_plural>Nodes were out of service {} times.</extra-po-msgid_plural>
    </message>
    <message numerus="yes">
        <source>{} job waited for an earlier job of its user.</source>
        <translation>
            <numerusform>{} Job wartete auf einen früheren Job seines Nutzers.</numerusform>
            <numerusform>{} Jobs warteten auf einen früheren Job ihres Nutzers.</numerusform>
        </translation>
        <extra-po-msgid_plural>{} jobs waited for an earlier job of their user.</extra-po-msgid_plural>
    </message>
    <message numerus="yes">
        <source>{} job was held for no cause that was found.</source>
        <translation>
            <numerusform>{} Job wurde ohne erkennbare Ursache zurückgehalten.</numerusform>
            <numerusform>{} Jobs wurden ohne erkennbare Ursache zurückgehalten.</numerusform>
        </translation>
        <extra-po-msgid_plural>{} jobs were held for no cause that was found.</extra-po-msgid_plural>
    </message>
    <message>
        <source>Backfill reached only about {} jobs into the queue: jobs let free nodes go by only when it was longer.</source>
        <translation>Backfill reichte nur etwa {} Jobs tief in die Warteschlange: Nur wenn diese länger war, ließen Jobs freie Knoten ungenutzt.</translation>
    </message>
    <message>
        <source>The recorded starts show no cap, downtime, chain or hold beyond what the files state.</source>
        <translation>Die aufgezeichneten Starts zeigen über die Dateien hinaus keine Obergrenze, keinen Stillstand, keine Kette und kein Zurückhalten.</translation>
    </message>
    <message>
        <source>The history has no recorded starts, so nothing could be learned from it. It is replayed as the files state it.</source>
        <translation>Die Historie enthält keine Startzeiten, daher ließ sich nichts aus ihr lernen. Simuliert wird, was die Dateien angeben.</translation>
    </message>
    <message>
        <source>By its recorded starts, {} of the work ran on cores that this cluster does not have, so nothing could be learned from them. The history is replayed as the files state it. Check that the cluster is the one that ran it.</source>
        <translation>Nach den aufgezeichneten Starts liefen {} der Arbeit auf Kernen, die dieser Cluster nicht hat, daher ließ sich nichts daraus lernen. Simuliert wird, was die Dateien angeben. Prüfen Sie, ob die Historie von diesem Cluster stammt.</translation>
    </message>
    <message>
        <source>The nodes ran nothing for {}, while jobs of {} users that would have fitted on them waited.</source>
        <translation>Auf den Knoten lief {} lang nichts, während Jobs von {} Nutzern warteten, die darauf gepasst hätten.</translation>
    </message>
    <message>
        <source>What users queue for.</source>
        <translation>Worauf Nutzer warten.</translation>
    </message>
    <message>
        <source>A job is in the first pool whose conditions it meets, or else in the last.</source>
        <translation>Ein Job gehört zum ersten Pool, dessen Bedingungen er erfüllt, sonst zum letzten.</translation>
    </message>
    <message>
        <source>Only jobs with GPUs</source>
        <translation>Nur Jobs mit GPUs</translation>
    </message>
    <message>
        <source>For partitions that hold nodes with and without them.</source>
        <translation>Für Partitionen, die Knoten mit und ohne GPUs enthalten.</translation>
    </message>
    <message>
        <source>Memory above</source>
        <translation>Arbeitsspeicher über</translation>
    </message>
    <message>
        <source>Only jobs that ask for more than this on a node, or for one of the features.</source>
        <translation>Nur Jobs, die auf einem Knoten mehr als dies oder eines der Merkmale anfordern.</translation>
    </message>
    <message>
        <source>Only jobs whose constraint names one of these, or that ask for that much memory.</source>
        <translation>Nur Jobs, deren Constraint eines davon nennt oder die so viel Arbeitsspeicher anfordern.</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>Pools</translation>
    </message>
    <message>
        <source>What users queue for, such as CPU, GPU and large memory. With none listed, they are found from the partitions.</source>
        <translation>Worauf Nutzer warten, etwa CPU, GPU und großer Arbeitsspeicher. Sind keine aufgeführt, ergeben sie sich aus den Partitionen.</translation>
    </message>
    <message>
        <source>Large memory</source>
        <translation>Großer Arbeitsspeicher</translation>
    </message>
    <message>
        <source>inferred</source>
        <translation>abgeleitet</translation>
    </message>
    <message>
        <source>Inferred rules</source>
        <translation>Abgeleitete Regeln</translation>
    </message>
    <message>
        <source>What the recorded starts show and no file states. Correct it here, or change it in an option.</source>
        <translation>Was die aufgezeichneten Starts zeigen und keine Datei nennt. Korrigieren Sie es hier, oder ändern Sie es in einer Variante.</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Beleg</translation>
    </message>
    <message>
        <source>What in the record shows it. Clear this to keep a stop that you have corrected when the history is learned from again.</source>
        <translation>Woran die Aufzeichnung es zeigt. Leeren Sie das Feld, damit ein korrigierter Stillstand beim erneuten Lernen erhalten bleibt.</translation>
    </message>
    <message>
        <source>In force</source>
        <translation>In Kraft</translation>
    </message>
    <message>
        <source>Switch it off if the site has no such cap.</source>
        <translation>Schalten Sie dies aus, wenn der Standort keine solche Obergrenze hat.</translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>Gilt für</translation>
    </message>
    <message>
        <source>Whose running jobs are added up.</source>
        <translation>Wessen laufende Jobs zusammengezählt werden.</translation>
    </message>
    <message>
        <source>All users together</source>
        <translation>Alle Nutzer zusammen</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>A job that is larger by itself still runs.</source>
        <translation>Ein Job, der allein schon größer ist, läuft trotzdem.</translation>
    </message>
    <message>
        <source>Counted in</source>
        <translation>Gezählt in</translation>
    </message>
    <message>
        <source>What the cap counts.</source>
        <translation>Was die Obergrenze zählt.</translation>
    </message>
    <message>
        <source>Only the jobs that name this QOS count.</source>
        <translation>Nur Jobs, die diese QOS nennen, zählen.</translation>
    </message>
    <message>
        <source>Only the jobs that name this partition count.</source>
        <translation>Nur Jobs, die diese Partition nennen, zählen.</translation>
    </message>
    <message>
        <source>Only for</source>
        <translation>Nur für</translation>
    </message>
    <message>
        <source>The users or accounts that have this cap.</source>
        <translation>Die Nutzer oder Accounts, für die diese Obergrenze gilt.</translation>
    </message>
    <message>
        <source>Not for</source>
        <translation>Nicht für</translation>
    </message>
    <message>
        <source>The users or accounts that may pass it.</source>
        <translation>Die Nutzer oder Accounts, die sie überschreiten dürfen.</translation>
    </message>
    <message>
        <source>How long the nodes take no jobs.</source>
        <translation>Wie lange die Knoten keine Jobs annehmen.</translation>
    </message>
    <message>
        <source>A stop of all groups also stops the nodes that an option buys.</source>
        <translation>Ein Stillstand aller Gruppen trifft auch die Knoten, die eine Variante beschafft.</translation>
    </message>
    <message>
        <source>Nodes out of service</source>
        <translation>Stillstehende Knoten</translation>
    </message>
    <message>
        <source>Where stops overlap, the largest counts.</source>
        <translation>Wo sich Stillstände überschneiden, zählt der größte.</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Geplant</translation>
    </message>
    <message>
        <source>No job starts that could run into a planned stop. Any other takes nodes as their jobs end.</source>
        <translation>Kein Job startet, der in einen geplanten Stillstand hineinlaufen könnte. Jeder andere nimmt Knoten, sobald ihre Jobs enden.</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>What the recorded starts showed. The report repeats this.</source>
        <translation>Was die aufgezeichneten Starts gezeigt haben. Der Bericht wiederholt dies.</translation>
    </message>
    <message>
        <source>Jobs follow other jobs</source>
        <translation>Jobs folgen anderen Jobs</translation>
    </message>
    <message>
        <source>A job that the record shows waiting for its user&apos;s earlier job does so in the replay.</source>
        <translation>Ein Job, der laut Aufzeichnung auf einen früheren Job seines Nutzers wartete, tut dies auch in der Simulation.</translation>
    </message>
    <message>
        <source>Jobs are held</source>
        <translation>Jobs werden zurückgehalten</translation>
    </message>
    <message>
        <source>A job that let free nodes go by, for no cause that was found, is held for as long.</source>
        <translation>Ein Job, der ohne erkennbare Ursache freie Knoten ungenutzt ließ, wird ebenso lange zurückgehalten.</translation>
    </message>
    <message>
        <source>Downtime</source>
        <translation>Stillstand</translation>
    </message>
    <message>
        <source>Multiplies the length of every stop: 0.5 for half the downtime, 0 for none.</source>
        <translation>Multipliziert die Dauer jedes Stillstands: 0,5 für die Hälfte, 0 für keinen.</translation>
    </message>
    <message>
        <source>Backfill reaches</source>
        <translation>Reichweite des Backfills</translation>
    </message>
    <message>
        <source>How many jobs a pass gets through before its time is up (bf_max_time).</source>
        <translation>Wie viele Jobs ein Durchlauf schafft, bevor seine Zeit um ist (bf_max_time).</translation>
    </message>
    <message>
        <source>as far as is configured</source>
        <translation>wie konfiguriert</translation>
    </message>
    <message>
        <source>Stops come again after</source>
        <translation>Periode der Stillstände</translation>
    </message>
    <message>
        <source>The length of the history, so that downtime goes on at its rate.</source>
        <translation>Die Länge der Historie, damit Stillstände gleich häufig bleiben.</translation>
    </message>
    <message>
        <source>Learned</source>
        <translation>Gelernt</translation>
    </message>
    <message>
        <source>Clear this to learn from the history again at the next simulation, as after you have corrected the cluster.</source>
        <translation>Schalten Sie dies aus, um bei der nächsten Simulation erneut aus der Historie zu lernen, etwa nach einer Korrektur des Clusters.</translation>
    </message>
    <message>
        <source>Caps</source>
        <translation>Obergrenzen</translation>
    </message>
    <message>
        <source>Levels at which users, accounts or a QOS stayed while their jobs waited beside free nodes.</source>
        <translation>Belegungen, über die Nutzer, Accounts oder eine QOS nicht hinauskamen, während ihre Jobs neben freien Knoten warteten.</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Stillstände</translation>
    </message>
    <message>
        <source>Times in which nodes ran nothing while several users waited.</source>
        <translation>Zeiten, in denen auf Knoten nichts lief, während mehrere Nutzer warteten.</translation>
    </message>
    <message>
        <source>EASY backfill by priority</source>
        <translation>EASY-Backfill nach Priorität</translation>
    </message>
    <message>
        <source>With the unexplained wait</source>
        <translation>Mit ungeklärter Wartezeit</translation>
    </message>
    <message>
        <source>The wait that the replay does not explain may stay as it is, or shrink like the rest; the range runs from the one case to the other.</source>
        <translation>Die Wartezeit, die die Simulation nicht erklärt, kann bleiben oder wie der Rest schrumpfen; das Intervall reicht vom einen Fall zum anderen.</translation>
    </message>
    <message>
        <source>The history records no GPUs, so they are taken to be {}% busy.</source>
        <translation>Die Historie verzeichnet keine GPUs, daher gelten diese als zu {}&#xa0;% ausgelastet.</translation>
    </message>
    <message>
        <source>On the measure by which options are ranked, the replay waits {} where the record has {}, and {} of the recorded wait is unexplained.</source>
        <translation>Im Maß, nach dem die Varianten gereiht werden, ergibt die Simulation {} Wartezeit und die Aufzeichnung {}; {} der aufgezeichneten Wartezeit sind ungeklärt.</translation>
    </message>
    <message>
        <source>Trust in the predicted waits: good.</source>
        <translation>Verlässlichkeit der vorhergesagten Wartezeiten: gut.</translation>
    </message>
    <message>
        <source>Trust in the predicted waits: fair.</source>
        <translation>Verlässlichkeit der vorhergesagten Wartezeiten: mäßig.</translation>
    </message>
    <message>
        <source>Rely on the order of the options more than on the size of a gain.</source>
        <translation>Verlassen Sie sich mehr auf die Reihenfolge der Varianten als auf die Größe eines Gewinns.</translation>
    </message>
    <message>
        <source>Trust in the predicted waits: poor.</source>
        <translation>Verlässlichkeit der vorhergesagten Wartezeiten: gering.</translation>
    </message>
    <message>
        <source>Find out what held the jobs before you buy nodes to shorten their waits.</source>
        <translation>Klären Sie, was die Jobs aufhielt, bevor Sie Knoten kaufen, um die Wartezeit zu verkürzen.</translation>
    </message>
    <message>
        <source>for the jobs that it depends on, or under a hold</source>
        <translation>auf Vorgängerjobs oder auf eine Freigabe</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Hardware</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Ketten</translation>
    </message>
    <message>
        <source>Unexplained</source>
        <translation>Ungeklärt</translation>
    </message>
    <message>
        <source>caps and budgets, {}</source>
        <translation>Obergrenzen und Kontingente, {}</translation>
    </message>
    <message>
        <source>jobs that wait for other jobs or for their users, {}</source>
        <translation>Jobs, die auf andere Jobs oder ihre Nutzer warten, {}</translation>
    </message>
    <message>
        <source>downtime, {}</source>
        <translation>Stillstand, {}</translation>
    </message>
    <message>
        <source>no cause that was found, {}</source>
        <translation>keine erkennbare Ursache, {}</translation>
    </message>
    <message numerus="yes">
        <source>{} user</source>
        <translation>
            <numerusform>{} Nutzer</numerusform>
            <numerusform>{} Nutzer</numerusform>
        </translation>
        <extra-po-msgid_plural>{} users</extra-po-msgid_plural>
    </message>
    <message numerus="yes">
        <source>{} account</source>
        <translation>
            <numerusform>{} Account</numerusform>
            <numerusform>{} Accounts</numerusform>
        </translation>
        <extra-po-msgid_plural>{} accounts</extra-po-msgid_plural>
    </message>
    <message>
        <source>{}, in the QOS {}</source>
        <translation>{}, in der QOS {}</translation>
    </message>
    <message>
        <source>{}, in the partition {}</source>
        <translation>{}, in der Partition {}</translation>
    </message>
    <message numerus="yes">
        <source>{} running job</source>
        <translation>
            <numerusform>{} laufender Job</numerusform>
            <numerusform>{} laufende Jobs</numerusform>
        </translation>
        <extra-po-msgid_plural>{} running jobs</extra-po-msgid_plural>
    </message>
    <message>
        <source>{}: the recorded wait by month</source>
        <translation>{}: aufgezeichnete Wartezeit nach Monat</translation>
    </message>
    <message>
        <source>Out of service, at the worst</source>
        <translation>Stillstand, Höchstwert</translation>
    </message>
    <message>
        <source>More nodes can remove at most {} of the recorded wait of {}.</source>
        <translation>Mehr Knoten können höchstens {} der aufgezeichneten Wartezeit ({}) beseitigen.</translation>
    </message>
    <message>
        <source>The rest has other causes: {}.</source>
        <translation>Der Rest hat andere Ursachen: {}.</translation>
    </message>
    <message>
        <source>Inferred cap on</source>
        <translation>Abgeleitete Obergrenze für</translation>
    </message>
    <message>
        <source>What the record shows</source>
        <translation>Was die Aufzeichnung zeigt</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>Each job counts by its core-hours.</source>
        <translation>Jeder Job zählt nach seinen Kernstunden.</translation>
    </message>
    <message>
        <source>Each job counts alike.</source>
        <translation>Jeder Job zählt gleich.</translation>
    </message>
    <message>
        <source>How much of the wait money can remove</source>
        <translation>Wie viel Wartezeit sich mit Geld beseitigen lässt</translation>
    </message>
    <message>
        <source>Hardware is the part that goes when the history is replayed on four times the nodes.</source>
        <translation>Hardware ist der Teil, der wegfällt, wenn die Historie auf viermal so vielen Knoten simuliert wird.</translation>
    </message>
    <message>
        <source>% of the cores</source>
        <translation>% der Kerne</translation>
    </message>
    <message>
        <source>Recorded work waiting</source>
        <translation>Aufgezeichnete wartende Arbeit</translation>
    </message>
    <message>
        <source>Asked for by waiting jobs</source>
        <translation>Von wartenden Jobs angefordert</translation>
    </message>
    <message>
        <source>The replay is being held against the record…</source>
        <translation>Die Simulation wird mit der Aufzeichnung verglichen …</translation>
    </message>
    <message>
        <source>Over {} months, the submitted core-hours changed by {} ± {}% a year.</source>
        <translation>Über {} Monate änderten sich die eingereichten Kernstunden um {} ± {}&#xa0;% pro Jahr.</translation>
    </message>
    <message>
        <source>The machine was full, which hides demand, so a faster growth is assumed.</source>
        <translation>Die Maschine war voll, was Bedarf verdeckt; daher wird ein schnelleres Wachstum angenommen.</translation>
    </message>
    <message>
        <source>That is no trend to plan years on, so the growth is assumed.</source>
        <translation>Auf diesen Trend lässt sich keine Planung über Jahre stützen; das Wachstum ist daher eine Annahme.</translation>
    </message>
    <message>
        <source>{}, part {}</source>
        <translation>{}, Teil {}</translation>
    </message>
    <message>
        <source>These files no longer list the nodes of “{}”. They count until their retirement on {}; correct that day if they went sooner.</source>
        <translation>Diese Dateien nennen die Knoten von „{}“ nicht mehr. Die Knoten zählen bis zu ihrer Außerbetriebnahme am {}; korrigieren Sie den Tag, falls sie früher wegfielen.</translation>
    </message>
    <message>
        <source>Overflow is not exported: a job_submit plugin must add the partition to each job.</source>
        <translation>Der Überlauf wird nicht exportiert: Ein job_submit-Plugin muss die Partition bei jedem Job ergänzen.</translation>
    </message>
    <message>
        <source>Cell {}, “{}”: {}</source>
        <translation>Zelle {}, „{}“: {}</translation>
    </message>
    <message>
        <source>Cell {}: “{}” is in cell {} already.</source>
        <translation>Zelle {}: „{}“ steht bereits in Zelle {}.</translation>
    </message>
    <message>
        <source>It needs an answer.</source>
        <translation>Hier fehlt eine Angabe.</translation>
    </message>
    <message>
        <source>Cell {}: the item “{}” is missing.</source>
        <translation>Zelle {}: Die Position „{}“ fehlt.</translation>
    </message>
    <message>
        <source>The bid is in {:.20}, and the project in {}. Corehour converts no price.</source>
        <translation>Das Angebot lautet auf {:.20}, das Projekt auf {}. Corehour rechnet keine Preise um.</translation>
    </message>
    <message>
        <source>The bid has a lump sum too. Give either that or the items&apos; prices.</source>
        <translation>Das Angebot nennt auch einen Pauschalpreis. Geben Sie entweder diesen oder die Preise der Positionen an.</translation>
    </message>
    <message>
        <source>Compute nodes</source>
        <translation>Rechenknoten</translation>
    </message>
    <message>
        <source>The vendor&apos;s support</source>
        <translation>Wartung durch den Anbieter</translation>
    </message>
    <message>
        <source>{}, delivered</source>
        <translation>{}, geliefert</translation>
    </message>
    <message>
        <source>The planned day, until a history shows when these nodes ran their first job.</source>
        <translation>Der geplante Tag, bis eine Historie zeigt, wann auf diesen Knoten der erste Job lief.</translation>
    </message>
    <message numerus="yes">
        <source>{} new node is the planned purchase “{}”, so no option buys it again.</source>
        <translation>
            <numerusform>{} neuer Knoten ist die geplante Beschaffung „{}“, daher beschafft ihn keine Variante erneut.</numerusform>
            <numerusform>{} neue Knoten sind die geplante Beschaffung „{}“, daher beschafft sie keine Variante erneut.</numerusform>
        </translation>
        <extra-po-msgid_plural>{} new nodes are the planned purchase “{}”, so no option buys them again.</extra-po-msgid_plural>
    </message>
    <message>
        <source>The day of the first job on these nodes.</source>
        <translation>Der Tag des ersten Jobs auf diesen Knoten.</translation>
    </message>
    <message>
        <source>The report&apos;s sweep of “{}” cannot be made. {}</source>
        <translation>Die Parameterstudie zu „{}“ lässt sich für den Bericht nicht erstellen. {}</translation>
    </message>
    <message>
        <source>The budget does not buy the storage and enough nodes for the widest job.</source>
        <translation>Das Budget reicht nicht für den Speicher und genug Knoten für den breitesten Job.</translation>
    </message>
    <message>
        <source>A reference design is for a new cluster whose demand is stated in hours a year. For a cluster that you have, search for a roadmap.</source>
        <translation>Ein Referenzentwurf ist für einen neuen Cluster gedacht, dessen Bedarf in Stunden pro Jahr angegeben ist. Suchen Sie für einen vorhandenen Cluster einen Ausbauplan.</translation>
    </message>
    <message>
        <source>This history is added to the one from {}, as the project has an approved plan.</source>
        <translation>Diese Historie wird an die aus {} angefügt, da das Projekt einen genehmigten Plan hat.</translation>
    </message>
    <message>
        <source>Hours a year</source>
        <translation>Stunden pro Jahr</translation>
    </message>
    <message>
        <source>GPU-hours, or core-hours where the jobs use no GPU. It replaces the jobs a day.</source>
        <translation>GPU-Stunden, oder Kernstunden, wenn die Jobs keine GPU nutzen. Der Wert ersetzt die Jobs pro Tag.</translation>
    </message>
    <message>
        <source>from the jobs a day</source>
        <translation>aus den Jobs pro Tag</translation>
    </message>
    <message>
        <source>As jobs name it, such as h200.</source>
        <translation>Wie in den Jobs angegeben, etwa h200.</translation>
    </message>
    <message>
        <source>The longest wait that this pool&apos;s users accept.</source>
        <translation>Die längste Wartezeit, die die Nutzer dieses Pools hinnehmen.</translation>
    </message>
    <message>
        <source>the plan&apos;s</source>
        <translation>wie im Plan</translation>
    </message>
    <message>
        <source>Low and high growth lie as far from it as the plan&apos;s do.</source>
        <translation>Geringes und hohes Wachstum liegen so weit davon entfernt wie im Plan.</translation>
    </message>
    <message>
        <source>They are then ranked on this day alone, with the demand that middle growth gives by then.</source>
        <translation>Die Rangfolge gilt dann nur für diesen Tag, mit dem Bedarf, den mittleres Wachstum bis dahin ergibt.</translation>
    </message>
    <message>
        <source>every month of the plan</source>
        <translation>jeder Monat des Plans</translation>
    </message>
    <message>
        <source>The parts of the history from whose differences the ranges come. With none, there is no recommendation.</source>
        <translation>Die Teile der Historie, aus deren Unterschieden sich die Intervalle ergeben. Ohne Stichproben gibt es keine Empfehlung.</translation>
    </message>
    <message>
        <source>Of a history that is longer than all the replicas together, a study takes only such parts.</source>
        <translation>Ist die Historie länger als alle Stichproben zusammen, nutzt eine Studie nur Teile dieser Länge.</translation>
    </message>
    <message>
        <source>Core-hours a year</source>
        <translation>Kernstunden pro Jahr</translation>
    </message>
    <message>
        <source>Of the jobs without GPUs, in the plan&apos;s first year. It replaces the target load.</source>
        <translation>Für die Jobs ohne GPUs, im ersten Jahr des Plans. Der Wert ersetzt die Ziellast.</translation>
    </message>
    <message>
        <source>GPU-hours a year</source>
        <translation>GPU-Stunden pro Jahr</translation>
    </message>
    <message>
        <source>Of the jobs with GPUs, in the plan&apos;s first year. It replaces the target load.</source>
        <translation>Für die Jobs mit GPUs, im ersten Jahr des Plans. Der Wert ersetzt die Ziellast.</translation>
    </message>
    <message>
        <source>Lead time</source>
        <translation>Vorlaufzeit</translation>
    </message>
    <message>
        <source>From the order until the nodes run jobs. A search orders nothing before the plan begins.</source>
        <translation>Von der Bestellung, bis auf den Knoten Jobs laufen. Eine Suche bestellt nichts vor Planbeginn.</translation>
    </message>
    <message>
        <source>Choose from 1 to {} nodes, as the group has {}.</source>
        <translation>Wählen Sie 1 bis {} Knoten, da die Gruppe {} hat.</translation>
    </message>
    <message>
        <source>{}, copy</source>
        <translation>{}, Kopie</translation>
    </message>
    <message>
        <source>{}, split off</source>
        <translation>{}, abgeteilt</translation>
    </message>
    <message>
        <source>{}, retiring</source>
        <translation>{}, auslaufend</translation>
    </message>
    <message>
        <source>The choice in detail</source>
        <translation>Die Wahl im Einzelnen</translation>
    </message>
    <message>
        <source>Forecast against actual</source>
        <translation>Prognose und Ist</translation>
    </message>
    <message>
        <source>Its path, such as groups.cpu.count.</source>
        <translation>Der Pfad des Felds, etwa groups.cpu.count.</translation>
    </message>
    <message>
        <source>A list, or a range with two dots.</source>
        <translation>Eine Liste oder ein Bereich mit zwei Punkten.</translation>
    </message>
    <message>
        <source>The id or name of the option in which the field is varied.</source>
        <translation>Die ID oder der Name der Variante, in der das Feld variiert wird.</translation>
    </message>
    <message>
        <source>the baseline</source>
        <translation>die Ausgangslage</translation>
    </message>
    <message>
        <source>Each shows how wait and cost follow one field. The page “What if” adds them.</source>
        <translation>Jede zeigt, wie Wartezeit und Kosten von einem Feld abhängen. Hinzufügen lassen sie sich auf der Seite „Was wäre, wenn“.</translation>
    </message>
    <message>
        <source>Tender</source>
        <translation>Ausschreibung</translation>
    </message>
    <message>
        <source>What a bid must meet, besides the budget and the machine room&apos;s limits.</source>
        <translation>Was ein Angebot neben dem Budget und den Grenzen des Rechnerraums einhalten muss.</translation>
    </message>
    <message>
        <source>Terms of the bid</source>
        <translation>Konditionen des Angebots</translation>
    </message>
    <message>
        <source>What a bid for a whole system says besides its hardware.</source>
        <translation>Was ein Angebot für ein ganzes System neben der Hardware nennt.</translation>
    </message>
    <message>
        <source>Its heading, its chapters and your notes.</source>
        <translation>Seine Überschrift, seine Kapitel und Ihre Anmerkungen.</translation>
    </message>
    <message>
        <source>These nodes could not come before the plan ends, so a search buys none.</source>
        <translation>Diese Knoten kämen nicht vor dem Ende des Plans, daher beschafft eine Suche keine.</translation>
    </message>
    <message>
        <source>At least one weight must be above zero.</source>
        <translation>Mindestens ein Gewicht muss über null liegen.</translation>
    </message>
    <message>
        <source>Choose a year of the plan, from {} to {}.</source>
        <translation>Wählen Sie ein Jahr des Plans, von {} bis {}.</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Jahr</translation>
    </message>
    <message>
        <source>In which the nodes enter service.</source>
        <translation>Das Jahr, in dem die Knoten in Betrieb gehen.</translation>
    </message>
    <message>
        <source>The most that may be spent in that year.</source>
        <translation>Was in diesem Jahr höchstens ausgegeben werden darf.</translation>
    </message>
    <message>
        <source>all that is on offer</source>
        <translation>alles, was angeboten wird</translation>
    </message>
    <message>
        <source>Choose the partitions</source>
        <translation>Partitionen wählen</translation>
    </message>
    <message>
        <source>New nodes may join the partitions of other nodes of their kind, if those are short.</source>
        <translation>Neue Knoten dürfen in die Partitionen anderer Knoten ihrer Art aufgenommen werden, wenn dort Kapazität fehlt.</translation>
    </message>
    <message>
        <source>Switch old nodes off</source>
        <translation>Alte Knoten abschalten</translation>
    </message>
    <message>
        <source>For the least cost, where their power and support cost more than replacing them.</source>
        <translation>Für die geringsten Kosten, wenn Strom und Wartung mehr kosten als ein Ersatz.</translation>
    </message>
    <message>
        <source>Carry money over</source>
        <translation>Restmittel übertragen</translation>
    </message>
    <message>
        <source>What is left of a year&apos;s budget may be spent in later years.</source>
        <translation>Was vom Budget eines Jahres übrig bleibt, darf in späteren Jahren ausgegeben werden.</translation>
    </message>
    <message>
        <source>Runs every affordable mix, bought as soon as it can be. It is slow, and suits a job array on your own cluster.</source>
        <translation>Simuliert jede bezahlbare Kombination, so früh wie möglich beschafft. Das dauert lange und eignet sich für ein Job-Array auf Ihrem eigenen Cluster.</translation>
    </message>
    <message>
        <source>Budgets by year</source>
        <translation>Budgets nach Jahr</translation>
    </message>
    <message>
        <source>Where the money comes year by year. A year that is not listed then has none of its own.</source>
        <translation>Wenn das Geld jahresweise kommt. Ein nicht aufgeführtes Jahr hat dann kein eigenes Budget.</translation>
    </message>
    <message>
        <source>The weight of the demand that a bid carries within the wait target.</source>
        <translation>Das Gewicht des Bedarfs, den ein Angebot innerhalb des Wartezeitziels deckt.</translation>
    </message>
    <message>
        <source>The weight of the waits through the years.</source>
        <translation>Das Gewicht der Wartezeiten über die Jahre.</translation>
    </message>
    <message>
        <source>The weight of the price with the running costs.</source>
        <translation>Das Gewicht des Preises samt Betriebskosten.</translation>
    </message>
    <message>
        <source>A bid with fewer fails.</source>
        <translation>Ein Angebot mit weniger scheidet aus.</translation>
    </message>
    <message>
        <source>Fewest GPUs</source>
        <translation>GPUs mindestens</translation>
    </message>
    <message>
        <source>Least storage</source>
        <translation>Speicher mindestens</translation>
    </message>
    <message>
        <source>A bid with less fails.</source>
        <translation>Ein Angebot mit weniger scheidet aus.</translation>
    </message>
    <message>
        <source>Delivered by</source>
        <translation>Lieferung bis</translation>
    </message>
    <message>
        <source>A bid that comes later fails.</source>
        <translation>Ein Angebot mit späterer Lieferung scheidet aus.</translation>
    </message>
    <message>
        <source>New data a year</source>
        <translation>Neue Daten pro Jahr</translation>
    </message>
    <message>
        <source>What users leave on scratch. The reference design&apos;s storage is sized for it.</source>
        <translation>Was Nutzer auf Scratch hinterlassen. Der Speicher des Referenzentwurfs wird dafür ausgelegt.</translation>
    </message>
    <message>
        <source>There is no cluster today</source>
        <translation>Es gibt noch keinen Cluster</translation>
    </message>
    <message>
        <source>The baseline is then only a reference design, against which the bids are measured.</source>
        <translation>Die Ausgangslage ist dann nur ein Referenzentwurf, an dem die Angebote gemessen werden.</translation>
    </message>
    <message>
        <source>Weights of the score</source>
        <translation>Gewichte der Bewertung</translation>
    </message>
    <message>
        <source>Only their proportions count.</source>
        <translation>Nur ihr Verhältnis zueinander zählt.</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Anbieter</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>Lieferung</translation>
    </message>
    <message>
        <source>The day on which the system would run its first jobs.</source>
        <translation>Der Tag, an dem auf dem System die ersten Jobs laufen würden.</translation>
    </message>
    <message>
        <source>Lump sum</source>
        <translation>Pauschalpreis</translation>
    </message>
    <message>
        <source>One price for all the items that have none of their own.</source>
        <translation>Ein Preis für alle Positionen, die keinen eigenen haben.</translation>
    </message>
    <message>
        <source>priced by item</source>
        <translation>Preise je Position</translation>
    </message>
    <message>
        <source>Overflow for</source>
        <translation>Überlauf für</translation>
    </message>
    <message>
        <source>Jobs of these partitions queue here as well if they fit, as a job_submit plugin arranges.</source>
        <translation>Jobs dieser Partitionen reihen sich auch hier ein, wenn sie passen; dafür sorgt ein job_submit-Plugin.</translation>
    </message>
    <message>
        <source>Tolerance for missed data</source>
        <translation>Toleranz für vermisste Daten</translation>
    </message>
    <message>
        <source>How much of the new data may be purged and then wanted again. The advice on size and purge age follows it.</source>
        <translation>Welcher Anteil der neuen Daten bereinigt und dann wieder gebraucht werden darf. Danach richtet sich der Rat zu Größe und Löschfrist.</translation>
    </message>
    <message>
        <source>{} for {}</source>
        <translation>{} für {}</translation>
    </message>
    <message numerus="yes">
        <source>{} later batch</source>
        <translation>
            <numerusform>{} spätere Lieferung</numerusform>
            <numerusform>{} spätere Lieferungen</numerusform>
        </translation>
        <extra-po-msgid_plural>{} later batches</extra-po-msgid_plural>
    </message>
    <message>
        <source>, then </source>
        <translation>, dann </translation>
    </message>
    <message>
        <source>Ask for bids on a system like this: {}.</source>
        <translation>Schreiben Sie ein System aus, das etwa Folgendes umfasst: {}.</translation>
    </message>
    <message>
        <source>The bids have not been scored yet.</source>
        <translation>Die Angebote sind noch nicht bewertet.</translation>
    </message>
    <message>
        <source>Award the order to “{}”: {}.</source>
        <translation>Erteilen Sie „{}“ den Zuschlag. Das Angebot umfasst {}.</translation>
    </message>
    <message>
        <source>No bid meets the requirements.</source>
        <translation>Kein Angebot erfüllt die Anforderungen.</translation>
    </message>
    <message>
        <source>There is nothing to choose yet: the plan has no option.</source>
        <translation>Es gibt noch nichts zu wählen: Der Plan hat keine Variante.</translation>
    </message>
    <message>
        <source>No recommendation yet: “{}” leads on one replay.</source>
        <translation>Noch keine Empfehlung: „{}“ liegt nach einer einzigen Simulation vorn.</translation>
    </message>
    <message>
        <source>Buy only what is planned already: {}.</source>
        <translation>Beschaffen Sie nur, was schon geplant ist: {}.</translation>
    </message>
    <message>
        <source>Buy nothing: today&apos;s cluster meets the wait target throughout.</source>
        <translation>Beschaffen Sie nichts: Der heutige Cluster hält das Wartezeitziel durchgehend ein.</translation>
    </message>
    <message>
        <source>Take none of these options: none that is allowed helps enough.</source>
        <translation>Wählen Sie keine dieser Varianten: Keine zulässige hilft genug.</translation>
    </message>
    <message>
        <source>Adopt “{}”, which adds no servers.</source>
        <translation>Wählen Sie „{}“; dabei kommen keine Server hinzu.</translation>
    </message>
    <message>
        <source>Buy {}.</source>
        <translation>Beschaffen Sie {}.</translation>
    </message>
    <message>
        <source>Buy {}, and switch off “{}” in {}.</source>
        <translation>Beschaffen Sie {}, und schalten Sie „{}“ im {} ab.</translation>
    </message>
    <message>
        <source>of a budget of {}</source>
        <translation>bei einem Budget von {}</translation>
    </message>
    <message>
        <source>no budget is set</source>
        <translation>kein Budget festgelegt</translation>
    </message>
    <message>
        <source>purchases</source>
        <translation>Beschaffungen</translation>
    </message>
    <message>
        <source>electricity</source>
        <translation>Strom</translation>
    </message>
    <message>
        <source>some running costs</source>
        <translation>einige Betriebskosten</translation>
    </message>
    <message>
        <source>with running costs</source>
        <translation>mit Betriebskosten</translation>
    </message>
    <message>
        <source>only {}</source>
        <translation>nur {}</translation>
    </message>
    <message>
        <source>prices or power figures are missing</source>
        <translation>Preise oder Leistungswerte fehlen</translation>
    </message>
    <message>
        <source>{}-year cost</source>
        <translation>{}-Jahres-Kosten</translation>
    </message>
    <message>
        <source>good</source>
        <translation>gut</translation>
    </message>
    <message>
        <source>fair</source>
        <translation>mäßig</translation>
    </message>
    <message>
        <source>poor</source>
        <translation>gering</translation>
    </message>
    <message>
        <source>Trust in the waits</source>
        <translation>Verlässlichkeit der Wartezeiten</translation>
    </message>
    <message>
        <source>untested</source>
        <translation>ungeprüft</translation>
    </message>
    <message>
        <source>the jobs are generated</source>
        <translation>die Jobs sind erzeugt</translation>
    </message>
    <message>
        <source>being tested</source>
        <translation>wird geprüft</translation>
    </message>
    <message>
        <source>no waits were recorded</source>
        <translation>keine Wartezeiten aufgezeichnet</translation>
    </message>
    <message>
        <source>the replay is {} off the record</source>
        <translation>Simulation weicht um {} von der Aufzeichnung ab</translation>
    </message>
    <message>
        <source>Months within the wait target</source>
        <translation>Monate im Wartezeitziel</translation>
    </message>
    <message>
        <source>{} without it</source>
        <translation>sonst {}</translation>
    </message>
    <message>
        <source>Wait at today&apos;s demand</source>
        <translation>Wartezeit bei heutigem Bedarf</translation>
    </message>
    <message>
        <source>Wait in {}</source>
        <translation>Wartezeit im {}</translation>
    </message>
    <message numerus="yes">
        <source>{} node runs past its warranty, or has no known date of purchase.</source>
        <translation>
            <numerusform>{} Knoten läuft über seine Garantie hinaus oder hat kein bekanntes Beschaffungsdatum.</numerusform>
            <numerusform>{} Knoten laufen über ihre Garantie hinaus oder haben kein bekanntes Beschaffungsdatum.</numerusform>
        </translation>
        <extra-po-msgid_plural>{} nodes run past their warranty, or have no known date of purchase.</extra-po-msgid_plural>
    </message>
    <message>
        <source>{} of the history&apos;s rows could not be read, so the demand and the waits are too low.</source>
        <translation>{} der Zeilen der Historie waren nicht lesbar, daher sind Bedarf und Wartezeiten zu niedrig.</translation>
    </message>
    <message>
        <source>{} of the work cannot run on it.</source>
        <translation>{} der Arbeit sind darauf nicht lauffähig.</translation>
    </message>
    <message numerus="yes">
        <source>{} node of “{}” retires in {}.</source>
        <translation>
            <numerusform>{} Knoten von „{}“ geht im {} außer Betrieb.</numerusform>
            <numerusform>{} Knoten von „{}“ gehen im {} außer Betrieb.</numerusform>
        </translation>
        <extra-po-msgid_plural>{} nodes of “{}” retire in {}.</extra-po-msgid_plural>
    </message>
    <message>
        <source>There are {} more of this kind.</source>
        <translation>Es gibt {} weitere dieser Art.</translation>
    </message>
    <message>
        <source>“{}” meets the wait target too, for {}. The goal that you set asks for more than that.</source>
        <translation>Auch „{}“ hält das Wartezeitziel ein, für {}. Das Ziel, das Sie gewählt haben, verlangt mehr als das.</translation>
    </message>
    <message>
        <source>That is the option “{}”.</source>
        <translation>Das ist die Variante „{}“.</translation>
    </message>
    <message>
        <source>What this rests on</source>
        <translation>Worauf das beruht</translation>
    </message>
    <message>
        <source>In the pool “{}”, jobs waited {} against a forecast of {}.</source>
        <translation>Im Pool „{}“ warteten Jobs {}; die Prognose lautete {}.</translation>
    </message>
    <message>
        <source>The forecast held.</source>
        <translation>Die Prognose traf zu.</translation>
    </message>
    <message>
        <source>Most of the miss is hardware that came late or not at all.</source>
        <translation>Die Abweichung liegt vor allem an Hardware, die spät oder gar nicht kam.</translation>
    </message>
    <message>
        <source>Most of the miss is hardware that came early, or beyond the plan.</source>
        <translation>Die Abweichung liegt vor allem an Hardware, die früher kam oder über den Plan hinausging.</translation>
    </message>
    <message>
        <source>Most of the miss is the model&apos;s own error: the real jobs on the real hardware replay otherwise than they ran.</source>
        <translation>Die Abweichung liegt vor allem am Modell selbst: Die tatsächlichen Jobs laufen auf der tatsächlichen Hardware in der Simulation anders als aufgezeichnet.</translation>
    </message>
    <message>
        <source>Most of the miss is demand: not its amount, but its peaks and its kinds of job.</source>
        <translation>Die Abweichung liegt vor allem am Bedarf: nicht an seiner Menge, sondern an seinen Spitzen und Jobarten.</translation>
    </message>
    <message>
        <source>Most of the miss is demand, which was {} above the forecast.</source>
        <translation>Die Abweichung liegt vor allem am Bedarf, der {} über der Prognose lag.</translation>
    </message>
    <message>
        <source>Most of the miss is demand, which was {} below the forecast.</source>
        <translation>Die Abweichung liegt vor allem am Bedarf, der {} unter der Prognose lag.</translation>
    </message>
    <message>
        <source>“{}” was approved on {}, and its forecast was kept.</source>
        <translation>„{}“ wurde am {} genehmigt, und die Prognose dazu wurde festgehalten.</translation>
    </message>
    <message>
        <source>The history does not reach into the plan yet. Import a later one, and the cluster as it is now, to see how the forecast did.</source>
        <translation>Die Historie reicht noch nicht in den Planungszeitraum hinein. Importieren Sie eine neuere und den Cluster in seinem jetzigen Stand, um zu sehen, wie gut die Prognose war.</translation>
    </message>
    <message>
        <source>Forecast demand</source>
        <translation>Bedarf, Prognose</translation>
    </message>
    <message>
        <source>Actual demand</source>
        <translation>Bedarf, Ist</translation>
    </message>
    <message>
        <source>Forecast wait</source>
        <translation>Wartezeit, Prognose</translation>
    </message>
    <message>
        <source>Actual wait</source>
        <translation>Wartezeit, Ist</translation>
    </message>
    <message>
        <source>Miss: {}</source>
        <translation>Abweichung: {}</translation>
    </message>
    <message>
        <source>{}: the wait, forecast and actual</source>
        <translation>{}: Wartezeit, Prognose und Ist</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>Ist</translation>
    </message>
    <message>
        <source>Demand is in busy cores, or for a pool of GPUs in busy GPUs. The real jobs were replayed on the approved hardware and on the real one. The step from the forecast to the first replay is put down to demand, that between the two to hardware, and the rest to the model.</source>
        <translation>Der Bedarf ist in belegten Kernen angegeben, bei einem GPU-Pool in belegten GPUs. Die tatsächlichen Jobs wurden auf der genehmigten und auf der tatsächlichen Hardware simuliert. Der Schritt von der Prognose zur ersten Simulation wird dem Bedarf zugeschrieben, der zwischen beiden Simulationen der Hardware und der Rest dem Modell.</translation>
    </message>
    <message>
        <source>No file states this cap. Look for it with sacctmgr show qos and sacctmgr show association. In a QOS, this raises it:</source>
        <translation>Keine Datei nennt diese Obergrenze. Suchen Sie danach mit sacctmgr show qos und sacctmgr show association. In einer QOS lässt sie sich so anheben:</translation>
    </message>
    <message numerus="yes">
        <source>The option&apos;s export for Slurm has {} more line.</source>
        <translation>
            <numerusform>Der Slurm-Export der Variante hat {} weitere Zeile.</numerusform>
            <numerusform>Der Slurm-Export der Variante hat {} weitere Zeilen.</numerusform>
        </translation>
        <extra-po-msgid_plural>The option&apos;s export for Slurm has {} more lines.</extra-po-msgid_plural>
    </message>
    <message>
        <source>In job_submit.lua, add the new partition to the jobs of “{}” that ask for {} or less.</source>
        <translation>Ergänzen Sie in job_submit.lua die neue Partition bei den Jobs von „{}“, die höchstens {} anfordern.</translation>
    </message>
    <message>
        <source>In SchedulerParameters, set bf_continue and raise bf_max_time until sdiag shows passes that reach the end of the queue.</source>
        <translation>Setzen Sie in SchedulerParameters bf_continue und erhöhen Sie bf_max_time, bis sdiag Durchläufe zeigt, die das Ende der Warteschlange erreichen.</translation>
    </message>
    <message>
        <source>Doubling the cluster would not do as much.</source>
        <translation>Den Cluster zu verdoppeln brächte weniger.</translation>
    </message>
    <message>
        <source>One more node would do as much.</source>
        <translation>Ein weiterer Knoten brächte ebenso viel.</translation>
    </message>
    <message numerus="yes">
        <source>That is worth about {} node.</source>
        <translation>
            <numerusform>Das entspricht etwa {} Knoten.</numerusform>
            <numerusform>Das entspricht etwa {} Knoten.</numerusform>
        </translation>
        <extra-po-msgid_plural>That is worth about {} nodes.</extra-po-msgid_plural>
    </message>
    <message>
        <source>No account or class of jobs clearly loses.</source>
        <translation>Kein Account und keine Jobklasse verliert eindeutig.</translation>
    </message>
    <message>
        <source>Jobs that really use more than the new default must then ask for it.</source>
        <translation>Jobs, die wirklich mehr als den neuen Standard brauchen, müssen das dann anfordern.</translation>
    </message>
    <message numerus="yes">
        <source>{} change of policy would clearly help, and costs nothing.</source>
        <translation>
            <numerusform>{} Regeländerung würde eindeutig helfen und kostet nichts.</numerusform>
            <numerusform>{} Regeländerungen würden eindeutig helfen und kosten nichts.</numerusform>
        </translation>
        <extra-po-msgid_plural>{} changes of policy would clearly help, and cost nothing.</extra-po-msgid_plural>
    </message>
    <message>
        <source>None of them alone brings the wait within the target of {}.</source>
        <translation>Keine davon reicht allein, um das Wartezeitziel ({}) einzuhalten.</translation>
    </message>
    <message>
        <source>Double the cap of {} ({})</source>
        <translation>Obergrenze verdoppeln, bisher {} ({})</translation>
    </message>
    <message>
        <source>Double the caps of the QOS “{}”</source>
        <translation>Obergrenzen der QOS „{}“ verdoppeln</translation>
    </message>
    <message>
        <source>Double the caps of the accounts and users</source>
        <translation>Obergrenzen der Accounts und Nutzer verdoppeln</translation>
    </message>
    <message>
        <source>Pool the partitions “{}” and “{}”</source>
        <translation>Partitionen „{}“ und „{}“ zusammenlegen</translation>
    </message>
    <message>
        <source>Open the owners&apos; nodes to short jobs of “{}”</source>
        <translation>Knoten der Eigentümer für kurze Jobs von „{}“ öffnen</translation>
    </message>
    <message>
        <source>Open the GPU nodes to short jobs of “{}”</source>
        <translation>GPU-Knoten für kurze Jobs von „{}“ öffnen</translation>
    </message>
    <message>
        <source>Set the default memory of “{}” to {} a core</source>
        <translation>Standard-Arbeitsspeicher von „{}“ auf {} je Kern setzen</translation>
    </message>
    <message>
        <source>Limit the jobs of “{}” to {}</source>
        <translation>Jobs von „{}“ auf {} begrenzen</translation>
    </message>
    <message>
        <source>Let backfill look further</source>
        <translation>Backfill weiter vorausschauen lassen</translation>
    </message>
    <message>
        <source>Free fixes</source>
        <translation>Gratismaßnahmen</translation>
    </message>
    <message>
        <source>Tried without a clear gain: {}.</source>
        <translation>Ohne klaren Gewinn geprüft: {}.</translation>
    </message>
    <message>
        <source>Each change is tried by itself, at today&apos;s demand.</source>
        <translation>Jede Änderung wird einzeln geprüft, bei heutigem Bedarf.</translation>
    </message>
    <message>
        <source>Before you spend</source>
        <translation>Bevor Sie Geld ausgeben</translation>
    </message>
    <message>
        <source>A change of policy helps at no cost: {}.</source>
        <translation>Eine Regeländerung hilft, ohne etwas zu kosten: {}.</translation>
    </message>
    <message>
        <source>Months within the target</source>
        <translation>Monate im Ziel</translation>
    </message>
    <message>
        <source>Every design was tried on the same jobs. A figure after ± says how much is left to chance.</source>
        <translation>Jeder Entwurf wurde mit denselben Jobs geprüft. Die Zahl nach ± gibt an, wie viel vom Zufall abhängt.</translation>
    </message>
    <message>
        <source>{}: capacity against demand</source>
        <translation>{}: Kapazität und Bedarf</translation>
    </message>
    <message>
        <source>Busy GPUs</source>
        <translation>Belegte GPUs</translation>
    </message>
    <message>
        <source>Busy cores</source>
        <translation>Belegte Kerne</translation>
    </message>
    <message>
        <source>When full</source>
        <translation>Bei voller Belegung</translation>
    </message>
    <message>
        <source>Without it</source>
        <translation>Ohne die Variante</translation>
    </message>
    <message>
        <source>Capacity is the most work that a pool carries within its wait target. The numbers at the foot are nodes that come and go.</source>
        <translation>Die Kapazität ist die größte Arbeitsmenge, die ein Pool innerhalb seines Wartezeitziels bewältigt. Die Zahlen am unteren Rand sind Knoten, die hinzukommen oder wegfallen.</translation>
    </message>
    <message>
        <source>The same for “{}”</source>
        <translation>Dasselbe für „{}“</translation>
    </message>
    <message>
        <source>Wait of “{}”</source>
        <translation>Wartezeit von „{}“</translation>
    </message>
    <message>
        <source>cannot run</source>
        <translation>nicht lauffähig</translation>
    </message>
    <message>
        <source>{}: sustainable load against demand</source>
        <translation>{}: tragbare Last und Bedarf</translation>
    </message>
    <message>
        <source>over {}</source>
        <translation>über {}</translation>
    </message>
    <message>
        <source>Wait in July, under middle growth</source>
        <translation>Wartezeit im Juli, bei mittlerem Wachstum</translation>
    </message>
    <message>
        <source>{}, with a target of {}</source>
        <translation>{}, Ziel: {}</translation>
    </message>
    <message>
        <source>The full study was not run, so there are no ranges. Every figure in this report comes from one replay of the history.</source>
        <translation>Die vollständige Studie ist nicht gelaufen, daher gibt es keine Intervalle. Jede Zahl in diesem Bericht stammt aus einer einzigen Simulation der Historie.</translation>
    </message>
    <message>
        <source>Every design was run on the same jobs. A difference that is larger than its range is unlikely to be chance.</source>
        <translation>Jeder Entwurf wurde mit denselben Jobs simuliert. Ein Unterschied, der größer ist als sein Intervall, ist kaum Zufall.</translation>
    </message>
    <message>
        <source>Sustainable load, × today&apos;s demand</source>
        <translation>Tragbare Last, × heutiger Bedarf</translation>
    </message>
    <message>
        <source>Today&apos;s demand</source>
        <translation>Heutiger Bedarf</translation>
    </message>
    <message>
        <source>The same, with {} nodes instead of {}</source>
        <translation>Dasselbe, mit {} statt {} Knoten</translation>
    </message>
    <message>
        <source>A wait target is missed from</source>
        <translation>Ein Wartezeitziel wird verfehlt ab</translation>
    </message>
    <message>
        <source>The reasons</source>
        <translation>Die Gründe</translation>
    </message>
    <message>
        <source>No eligible option always meets the wait target of {}.</source>
        <translation>Keine zulässige Variante hält das Wartezeitziel ({}) durchgehend ein.</translation>
    </message>
    <message>
        <source>It is the cheapest of those that meet it longest.</source>
        <translation>Von denen, die es am längsten einhalten, ist diese die günstigste.</translation>
    </message>
    <message>
        <source>Of the eligible options, it gives the lowest waits over the years.</source>
        <translation>Von den zulässigen Varianten hat diese über die Jahre die kürzesten Wartezeiten.</translation>
    </message>
    <message>
        <source>It meets the wait target in {} of the {} months, against {} for “{}”.</source>
        <translation>Das Wartezeitziel wird damit in {} der {} Monate eingehalten, gegenüber {} bei „{}“.</translation>
    </message>
    <message>
        <source>The history was replayed only once, without the full study that shows whether a lead is more than chance.</source>
        <translation>Die Historie wurde nur einmal simuliert, ohne die vollständige Studie, die zeigt, ob ein Vorsprung mehr als Zufall ist.</translation>
    </message>
    <message>
        <source>The runner-up is “{}”, whose waits over the years differ by {}.</source>
        <translation>An zweiter Stelle steht „{}“; die Wartezeiten über die Jahre weichen dort um {} ab.</translation>
    </message>
    <message>
        <source>The recommended option did best in {} of {} parts of the history.</source>
        <translation>Die empfohlene Variante lag in {} von {} Teilen der Historie vorn.</translation>
    </message>
    <message>
        <source>The two cannot be told apart on that; a longer history may separate them.</source>
        <translation>Die beiden lassen sich darin nicht unterscheiden; eine längere Historie könnte das klären.</translation>
    </message>
    <message>
        <source>The full study may give another order. It also shows how long each option lasts, and at what prices the choice changes.</source>
        <translation>Die vollständige Studie kann eine andere Rangfolge ergeben. Außerdem zeigt sie, wie lange jede Variante ausreicht und bei welchen Preisen die Wahl kippt.</translation>
    </message>
    <message>
        <source>If “{}” costs {} a node instead of {}, order {} of them instead of {}, to stay within the budget.</source>
        <translation>Kostet „{0}“ je Knoten {1} statt {2}, bestellen Sie davon {3} statt {4}, um im Budget zu bleiben.</translation>
    </message>
    <message>
        <source>switch off “{}”</source>
        <translation>Abschaltung von „{}“</translation>
    </message>
    <message>
        <source>Today&apos;s cluster, whose wait is {}, meets the wait target throughout.</source>
        <translation>Der heutige Cluster, dessen Wartezeit {} beträgt, hält das Wartezeitziel durchgehend ein.</translation>
    </message>
    <message>
        <source>Nothing can be bought that would help.</source>
        <translation>Es lässt sich nichts beschaffen, was helfen würde.</translation>
    </message>
    <message>
        <source>It costs {} with its interconnect and storage.</source>
        <translation>Das kostet {}, samt Interconnect und Speicher.</translation>
    </message>
    <message>
        <source>It meets the wait target in {} of the {} months, against {} without it.</source>
        <translation>Das Wartezeitziel wird damit in {} der {} Monate eingehalten, sonst in {}.</translation>
    </message>
    <message>
        <source>The months within the target are {} under low growth, and {} under high.</source>
        <translation>Die Zahl der Monate im Ziel beträgt {} bei geringem und {} bei hohem Wachstum.</translation>
    </message>
    <message>
        <source>What comes from {} on can wait until more is known of growth: order it by {}.</source>
        <translation>Was ab {} kommt, kann warten, bis mehr über das Wachstum bekannt ist: Bestellen Sie es bis zum {}.</translation>
    </message>
    <message>
        <source>No plan was found within the limits that always meets the wait target.</source>
        <translation>Innerhalb der Grenzen wurde kein Plan gefunden, der das Wartezeitziel durchgehend einhält.</translation>
    </message>
    <message>
        <source>Today&apos;s cluster meets the wait target too, with no purchase.</source>
        <translation>Auch der heutige Cluster hält das Wartezeitziel ein, ohne Beschaffung.</translation>
    </message>
    <message>
        <source>The cheapest plan that always meets the wait target is {}, for {}.</source>
        <translation>Der günstigste Plan, der das Wartezeitziel durchgehend einhält, kostet {1}: {0}.</translation>
    </message>
    <message>
        <source>The pool “{}” is short, and no candidate can run its jobs. Add a quote for such nodes.</source>
        <translation>Im Pool „{}“ fehlt Kapazität, und kein Kandidat kann seine Jobs ausführen. Fügen Sie ein Angebot für solche Knoten hinzu.</translation>
    </message>
    <message>
        <source>The best plan</source>
        <translation>Der beste Plan</translation>
    </message>
    <message>
        <source>Load against the best</source>
        <translation>Last gegenüber dem besten Plan</translation>
    </message>
    <message>
        <source>Waits over the years against the best</source>
        <translation>Wartezeiten über die Jahre gegenüber dem besten Plan</translation>
    </message>
    <message>
        <source>Load over demand</source>
        <translation>Last im Verhältnis zum Bedarf</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>Price against months within the target</source>
        <translation>Preis und Monate im Ziel</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>Monate</translation>
    </message>
    <message>
        <source>several times as long</source>
        <translation>um ein Mehrfaches länger</translation>
    </message>
    <message>
        <source>For {} of their wait, the jobs of the pool “{}” are held or wait for other jobs.</source>
        <translation>Von der Wartezeit im Pool „{1}“ entfallen {0} darauf, dass Jobs zurückgehalten werden oder auf andere Jobs warten.</translation>
    </message>
    <message>
        <source>No purchase removes that, so the target applies to the rest of the wait.</source>
        <translation>Das beseitigt keine Beschaffung, daher gilt das Ziel für den Rest der Wartezeit.</translation>
    </message>
    <message>
        <source>The pool “{}” is the first to miss it.</source>
        <translation>Der Pool „{}“ verfehlt es zuerst.</translation>
    </message>
    <message>
        <source>It is met again later.</source>
        <translation>Später wird es wieder eingehalten.</translation>
    </message>
    <message>
        <source>Judged on the nodes in service on {}, with the demand that middle growth gives by then.</source>
        <translation>Bewertet mit den Knoten, die am {} in Betrieb sind, und dem Bedarf, den mittleres Wachstum bis dahin ergibt.</translation>
    </message>
    <message>
        <source>Designs are ranked on every month of the plan, pool by pool. The wait and the load that are shown are of the nodes in service on {}, and the wait is at today&apos;s demand.</source>
        <translation>Die Rangfolge der Entwürfe beruht auf jedem Monat des Plans, Pool für Pool. Die gezeigte Wartezeit und Last gelten für die Knoten, die am {} in Betrieb sind, die Wartezeit bei heutigem Bedarf.</translation>
    </message>
    <message>
        <source>Ranges are 95% intervals. They come from how the history differs between {} parts of it, and do not allow for a future that is unlike it.</source>
        <translation>Die Intervalle sind 95-%-Konfidenzintervalle. Diese ergeben sich aus den Unterschieden zwischen {} Teilen der Historie und berücksichtigen keine Zukunft, die anders aussieht.</translation>
    </message>
    <message>
        <source>The history is under three days, too short for ranges.</source>
        <translation>Die Historie umfasst weniger als drei Tage, zu wenig für Intervalle.</translation>
    </message>
    <message>
        <source>The history is not cut into parts, so there are no ranges. Ask for more replicas before you decide.</source>
        <translation>Die Historie ist nicht in Teile zerlegt, daher gibt es keine Intervalle. Stellen Sie mehr Stichproben ein, bevor Sie entscheiden.</translation>
    </message>
    <message>
        <source>It has {} of the {} cores required.</source>
        <translation>Es hat {} der {} geforderten Kerne.</translation>
    </message>
    <message>
        <source>It has {} of the {} GPUs required.</source>
        <translation>Es hat {} der {} geforderten GPUs.</translation>
    </message>
    <message>
        <source>It has {} of the {} TB required.</source>
        <translation>Es hat {} der geforderten {} TB.</translation>
    </message>
    <message>
        <source>It comes on {}, and is required by {}.</source>
        <translation>Geliefert wird am {}, gefordert ist spätestens der {}.</translation>
    </message>
    <message>
        <source>It gives no day of delivery.</source>
        <translation>Es nennt keinen Liefertermin.</translation>
    </message>
    <message>
        <source>Some of the jobs cannot run on it.</source>
        <translation>Einige Jobs sind darauf nicht lauffähig.</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Bewertungsbogen</translation>
    </message>
    <message>
        <source>Requirements</source>
        <translation>Anforderungen</translation>
    </message>
    <message>
        <source>Typical wait through the years</source>
        <translation>Typische Wartezeit über die Jahre</translation>
    </message>
    <message>
        <source>Points for “{}”, weight {}</source>
        <translation>Punkte für „{}“, Gewicht {}</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punktzahl</translation>
    </message>
    <message>
        <source>“{}” is the only bid that meets the requirements.</source>
        <translation>„{}“ ist das einzige Angebot, das die Anforderungen erfüllt.</translation>
    </message>
    <message>
        <source>“{}” wins with {} points, ahead of “{}” with {}.</source>
        <translation>„{}“ gewinnt mit {} Punkten vor „{}“ mit {}.</translation>
    </message>
    <message>
        <source>That lead is within what chance leaves open: a longer workload would tell them apart better.</source>
        <translation>Dieser Vorsprung kann Zufall sein: Mit einem längeren Workload ließen sich die beiden besser unterscheiden.</translation>
    </message>
    <message>
        <source>If the weight of “{}” moved from {} past {}, “{}” would win.</source>
        <translation>Würde das Gewicht von „{}“ von {} bis jenseits von {} verschoben, gewänne „{}“.</translation>
    </message>
    <message>
        <source>No change of one weight gives another winner.</source>
        <translation>Keine Änderung eines einzelnen Gewichts ergibt einen anderen Gewinner.</translation>
    </message>
    <message>
        <source>No job spans several nodes, so the interconnects make no difference to the scores.</source>
        <translation>Kein Job nutzt mehrere Knoten, daher wirken sich die Interconnects nicht auf die Punktzahlen aus.</translation>
    </message>
    <message>
        <source>The bids&apos; interconnects make no difference to the scores until you enter the one on which the jobs ran.</source>
        <translation>Die Interconnects der Angebote wirken sich erst auf die Punktzahlen aus, wenn Sie den eintragen, auf dem die Jobs liefen.</translation>
    </message>
    <message>
        <source>The reference design has {}. With its interconnect and storage, it costs about {}.</source>
        <translation>Der Referenzentwurf umfasst {}. Samt Interconnect und Speicher kostet er etwa {}.</translation>
    </message>
    <message>
        <source>That is all that the budget buys. It is too small to hold the wait target to the end of the plan.</source>
        <translation>Für mehr reicht das Budget nicht. Der Entwurf ist zu klein, um das Wartezeitziel bis zum Ende des Plans einzuhalten.</translation>
    </message>
    <message>
        <source>It is sized to hold the wait target to the end of the plan, under middle growth.</source>
        <translation>Er ist so ausgelegt, dass er das Wartezeitziel bei mittlerem Wachstum bis zum Ende des Plans einhält.</translation>
    </message>
    <message>
        <source>“{}” fails.</source>
        <translation>„{}“ scheidet aus.</translation>
    </message>
    <message>
        <source>The bids</source>
        <translation>Die Angebote</translation>
    </message>
    <message>
        <source>stated</source>
        <translation>angegeben</translation>
    </message>
    <message>
        <source>needed</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>{}, on own hardware</source>
        <translation>{}, auf eigener Hardware</translation>
    </message>
    <message>
        <source>Hardware that is already owned costs nothing to buy, which lowers the cost per unit. Of it, only nodes with a date of entering service are depreciated in the break-even rates.</source>
        <translation>Bereits vorhandene Hardware kostet in der Beschaffung nichts, was die Kosten je Einheit senkt. Davon werden in den kostendeckenden Sätzen nur Knoten mit einem Datum der Inbetriebnahme abgeschrieben.</translation>
    </message>
    <message>
        <source>Those without one count as past their warranty.</source>
        <translation>Bei Knoten ohne dieses Datum gilt die Garantie als abgelaufen.</translation>
    </message>
    <message>
        <source>Against the cloud, owned hardware counts as if bought again at today&apos;s prices, since the cloud&apos;s prices include its own.</source>
        <translation>Im Vergleich mit der Cloud zählt vorhandene Hardware, als würde sie zu heutigen Preisen neu beschafft, da auch die Cloud-Preise die Hardware enthalten.</translation>
    </message>
    <message>
        <source>Amounts are counted to the cent and shown rounded, so a total may differ a little from the sum of its rows. Present value is discounted to {}.</source>
        <translation>Beträge werden auf den Cent gerechnet und gerundet angezeigt, daher kann eine Summe leicht von der ihrer Zeilen abweichen. Der Barwert ist auf {} abgezinst.</translation>
    </message>
    <message>
        <source>The whole system, as a lump sum</source>
        <translation>Das ganze System, zum Pauschalpreis</translation>
    </message>
    <message>
        <source>How the others differ</source>
        <translation>Worin die anderen abweichen</translation>
    </message>
    <message>
        <source>The options side by side</source>
        <translation>Die Varianten nebeneinander</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Jahre</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>Warteschlangen</translation>
    </message>
    <message>
        <source>Rates and the cloud</source>
        <translation>Kostensätze und Cloud</translation>
    </message>
    <message>
        <source>Funding and capacity</source>
        <translation>Finanzierung und Kapazität</translation>
    </message>
    <message>
        <source>Storage and room</source>
        <translation>Speicher und Rechnerraum</translation>
    </message>
    <message>
        <source>Every job finishes in every design, though some are killed and start again.</source>
        <translation>Jeder Job läuft in jedem Entwurf zu Ende, auch wenn manche abgebrochen werden und neu starten.</translation>
    </message>
    <message>
        <source>A wait runs from when a job could first start until it does. The backtest shows how close these waits are to the recorded ones.</source>
        <translation>Die Wartezeit reicht vom frühestmöglichen bis zum tatsächlichen Start eines Jobs. Der Rückvergleich zeigt, wie nah diese Wartezeiten an den aufgezeichneten liegen.</translation>
    </message>
    <message>
        <source>Has no nodes</source>
        <translation>Keine Knoten</translation>
    </message>
    <message>
        <source>Has a problem</source>
        <translation>Hat ein Problem</translation>
    </message>
    <message>
        <source>Has no history</source>
        <translation>Keine Historie</translation>
    </message>
    <message>
        <source>Has no bid</source>
        <translation>Kein Angebot</translation>
    </message>
    <message>
        <source>Has no option</source>
        <translation>Keine Variante</translation>
    </message>
    <message>
        <source>Has no budget</source>
        <translation>Kein Budget</translation>
    </message>
    <message>
        <source>Not simulated</source>
        <translation>Nicht simuliert</translation>
    </message>
    <message>
        <source>Capacity needed by {}</source>
        <translation>Nötige Kapazität bis {}</translation>
    </message>
    <message>
        <source>No purge age up to a year keeps the missed data on {} within {}% of the new data. Move old data to another tier, or tolerate more.</source>
        <translation>Keine Löschfrist bis zu einem Jahr hält die vermissten Daten auf {} bei höchstens {}&#xa0;% der neuen Daten. Verlagern Sie alte Daten auf eine andere Ebene oder erhöhen Sie die Toleranz.</translation>
    </message>
    <message>
        <source>Purge {} after {}: that is the shortest of these ages at which no more than {}% of the new data is purged and then wanted again.</source>
        <translation>Setzen Sie die Löschfrist für {} auf {}: Das ist die kürzeste dieser Fristen, bei der höchstens {}&#xa0;% der neuen Daten bereinigt und dann wieder gebraucht werden.</translation>
    </message>
    <message>
        <source>That costs about {}.</source>
        <translation>Das kostet etwa {}.</translation>
    </message>
    <message>
        <source>Planned demand adds data in proportion to its core-hours, once the jobs have been replayed.</source>
        <translation>Geplanter Bedarf bringt Daten im Verhältnis zu seinen Kernstunden hinzu, sobald die Jobs simuliert sind.</translation>
    </message>
    <message>
        <source>The capacity needed is more than the data held where a purge begins before the tier is full.</source>
        <translation>Die nötige Kapazität übersteigt die gespeicherten Daten, wenn eine Bereinigung beginnt, bevor die Ebene voll ist.</translation>
    </message>
    <message>
        <source>{} and {} of memory</source>
        <translation>{} und {} RAM</translation>
    </message>
    <message>
        <source>one GPU</source>
        <translation>eine GPU</translation>
    </message>
    <message>
        <source>{} GPUs</source>
        <translation>{} GPUs</translation>
    </message>
    <message>
        <source>one {} GPU</source>
        <translation>eine {}-GPU</translation>
    </message>
    <message>
        <source>{} {} GPUs</source>
        <translation>{} {}-GPUs</translation>
    </message>
    <message>
        <source>one</source>
        <translation>einen</translation>
    </message>
    <message>
        <source>two</source>
        <translation>zwei</translation>
    </message>
    <message>
        <source>three</source>
        <translation>drei</translation>
    </message>
    <message>
        <source>four</source>
        <translation>vier</translation>
    </message>
    <message>
        <source>five</source>
        <translation>fünf</translation>
    </message>
    <message>
        <source>six</source>
        <translation>sechs</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>sieben</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>acht</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>neun</translation>
    </message>
    <message>
        <source>ten</source>
        <translation>zehn</translation>
    </message>
    <message>
        <source>one server with {}</source>
        <translation>einen Server ({})</translation>
    </message>
    <message>
        <source>{} servers with {} each</source>
        <translation>{} Server (je {})</translation>
    </message>
    <message>
        <source>“{}” adds {} GPU-hours a year from {}.</source>
        <translation>Durch „{0}“ kommen ab {2} pro Jahr {1} GPU-Stunden hinzu.</translation>
    </message>
    <message>
        <source>“{}” adds {} core-hours a year from {}.</source>
        <translation>Durch „{0}“ kommen ab {2} pro Jahr {1} Kernstunden hinzu.</translation>
    </message>
    <message>
        <source>{}, from {}</source>
        <translation>{}, ab {}</translation>
    </message>
    <message>
        <source>There is nothing to buy: no node type has a price that still holds. Enter one, or add a vendor&apos;s quote.</source>
        <translation>Es gibt nichts zu beschaffen: Kein Knotentyp hat einen noch gültigen Preis. Tragen Sie einen ein oder fügen Sie das Angebot eines Anbieters hinzu.</translation>
    </message>
    <message>
        <source>No candidate could come before the plan ends. Check the lead times.</source>
        <translation>Kein Kandidat käme vor dem Ende des Plans. Prüfen Sie die Vorlaufzeiten.</translation>
    </message>
    <message>
        <source>The catalogue has no node like this one. Fill it in from the nearest that you see here, or close this and type its price and power.</source>
        <translation>Der Katalog hat keinen Knoten wie diesen. Ergänzen Sie ihn aus dem ähnlichsten, den Sie hier sehen, oder schließen Sie dieses Fenster und tragen Sie Preis und Leistung ein.</translation>
    </message>
    <message>
        <source>The report cannot be put together: {}</source>
        <translation>Der Bericht lässt sich nicht zusammenstellen: {}</translation>
    </message>
    <message>
        <source>The maker&apos;s memory bandwidth over that of a V100, as most GPU codes are bound by it. It only ranks node types that have no benchmark.</source>
        <translation>Die Speicherbandbreite laut Hersteller im Verhältnis zu der einer V100, da sie die meisten GPU-Codes begrenzt. Der Wert dient nur der Rangfolge von Knotentypen ohne Benchmark.</translation>
    </message>
    <message>
        <source>A university: mostly jobs on one node</source>
        <translation>Eine Universität: meist Jobs auf einem Knoten</translation>
    </message>
    <message>
        <source>Two fifths of the work is in jobs of up to 16 cores, and a fiftieth in MPI jobs of 256.</source>
        <translation>Zwei Fünftel der Arbeit entfallen auf Jobs mit bis zu 16 Kernen, ein Fünfzigstel auf MPI-Jobs mit 256.</translation>
    </message>
    <message>
        <source>MPI</source>
        <translation>MPI</translation>
    </message>
    <message>
        <source>One node</source>
        <translation>Ein Knoten</translation>
    </message>
    <message>
        <source>Up to 16 cores</source>
        <translation>Bis zu 16 Kerne</translation>
    </message>
    <message>
        <source>32 to 128 cores</source>
        <translation>32 bis 128 Kerne</translation>
    </message>
    <message>
        <source>256 cores</source>
        <translation>256 Kerne</translation>
    </message>
    <message>
        <source>One GPU</source>
        <translation>Eine GPU</translation>
    </message>
    <message>
        <source>Four GPUs</source>
        <translation>Vier GPUs</translation>
    </message>
    <message>
        <source>The jobs of over an hour in the log of the University of Luxembourg&apos;s Gaia, 2014, from the Parallel Workloads Archive. They hold 96% of its work.</source>
        <translation>Die Jobs von über einer Stunde im Log des Clusters Gaia der Universität Luxemburg, 2014, aus dem Parallel Workloads Archive. Auf diese entfallen 96&#xa0;% der Arbeit.</translation>
    </message>
    <message>
        <source>The log has no GPUs, and says nothing of messages or files. These are round figures.</source>
        <translation>Das Log enthält keine GPUs und sagt nichts über Nachrichten oder Dateien. Dies sind runde Werte.</translation>
    </message>
    <message>
        <source>A national centre: mostly large MPI jobs</source>
        <translation>Ein nationales Zentrum: meist große MPI-Jobs</translation>
    </message>
    <message>
        <source>Three quarters of the work is in MPI jobs of 2,048 cores. It needs a large machine.</source>
        <translation>Drei Viertel der Arbeit entfallen auf MPI-Jobs mit 2.048 Kernen. Das erfordert eine große Maschine.</translation>
    </message>
    <message>
        <source>256 to 1,024 cores</source>
        <translation>256 bis 1.024 Kerne</translation>
    </message>
    <message>
        <source>2,048 cores</source>
        <translation>2.048 Kerne</translation>
    </message>
    <message>
        <source>The jobs of over an hour in the log of CEA&apos;s Curie, 2011 to 2012, from the Parallel Workloads Archive. They hold 94% of its work. All jobs of over 1,024 cores are given 2,048.</source>
        <translation>Die Jobs von über einer Stunde im Log des Clusters Curie des CEA, 2011 bis 2012, aus dem Parallel Workloads Archive. Auf diese entfallen 94&#xa0;% der Arbeit. Alle Jobs mit über 1.024 Kernen erhalten 2.048.</translation>
    </message>
    <message>
        <source>Reference design</source>
        <translation>Referenzentwurf</translation>
    </message>
    <message>
        <source>A new cluster</source>
        <translation>Ein neuer Cluster</translation>
    </message>
    <message>
        <source>GPU node</source>
        <translation>GPU-Knoten</translation>
    </message>
    <message>
        <source>From the catalogue. Replace it with a figure of your own.</source>
        <translation>Aus dem Katalog. Ersetzen Sie den Wert durch einen eigenen.</translation>
    </message>
    <message>
        <source>This is not a bid sheet: it has none of the items, such as “{}”.</source>
        <translation>Das ist kein Angebotsblatt: Es enthält keine von dessen Positionen, etwa „{}“.</translation>
    </message>
    <message>
        <source>Cell {}: “{:.60}” is not an item of the sheet, so its answer would be lost. Count it in one of the items.</source>
        <translation>Zelle {}: „{:.60}“ ist keine Position des Angebotsblatts, die Angabe ginge also verloren. Rechnen Sie diese in eine der Positionen ein.</translation>
    </message>
    <message>
        <source>There is no job mix “{}”. Choose one of: {}.</source>
        <translation>Es gibt keinen Jobmix „{}“. Zur Wahl stehen: {}.</translation>
    </message>
    <message>
        <source>Printed on the first page.</source>
        <translation>Steht auf der ersten Seite.</translation>
    </message>
    <message>
        <source>Shown on the score sheet.</source>
        <translation>Wird im Bewertungsbogen genannt.</translation>
    </message>
    <message>
        <source>That is “{}”.</source>
        <translation>Das ist „{}“.</translation>
    </message>
    <message>
        <source>Today&apos;s wait in the pool “{}” goes from {} to {}, a change of {}.</source>
        <translation>Die heutige Wartezeit im Pool „{0}“ beträgt {2} statt {1}, eine Änderung um {3}.</translation>
    </message>
    <message>
        <source>Today&apos;s wait goes from {} to {}, a change of {}.</source>
        <translation>Die heutige Wartezeit beträgt {1} statt {0}, eine Änderung um {2}.</translation>
    </message>
    <message>
        <source>Parts of the history in which it is best</source>
        <translation>In so vielen Teilen der Historie vorn</translation>
    </message>
    <message>
        <source>Sustainable load is the most demand that a design carries within the wait target. The target is missed from where a grey line of demand rises above an option&apos;s. Planned demand and retirements show as steps down. The time between two changes is simulated by itself, so chance also plays a part in each step.</source>
        <translation>Die tragbare Last ist der höchste Bedarf, den ein Entwurf innerhalb des Wartezeitziels deckt. Das Ziel wird verfehlt, sobald eine graue Bedarfslinie über die Linie einer Variante steigt. Geplanter Bedarf und Außerbetriebnahmen erscheinen als Stufen nach unten. Die Zeit zwischen zwei Änderungen wird für sich simuliert, daher wirkt an jeder Stufe auch der Zufall mit.</translation>
    </message>
    <message>
        <source>The choice stays the same if a node&apos;s price falls by a third or rises by half.</source>
        <translation>Die Wahl bleibt dieselbe, wenn ein Knotenpreis um ein Drittel sinkt oder um die Hälfte steigt.</translation>
    </message>
    <message>
        <source>What each step of money buys</source>
        <translation>Was jede Ausgabenstufe bringt</translation>
    </message>
    <message>
        <source>about {}</source>
        <translation>etwa {}</translation>
    </message>
    <message>
        <source>The wait goes from about {}, a figure that varies widely, to {}.</source>
        <translation>Die Wartezeit sinkt von etwa {}, einem stark schwankenden Wert, auf {}.</translation>
    </message>
    <message>
        <source>Both figures include the new demand.</source>
        <translation>Beide Werte schließen den neuen Bedarf ein.</translation>
    </message>
    <message>
        <source>all met</source>
        <translation>alle erfüllt</translation>
    </message>
    <message>
        <source>not met</source>
        <translation>nicht erfüllt</translation>
    </message>
    <message>
        <source>Planned demand is let in: no cap on a single user or account holds it back.</source>
        <translation>Geplanter Bedarf wird zugelassen: Kein Limit für einzelne Nutzer oder Accounts hält ihn auf.</translation>
    </message>
    <message>
        <source>Others ({})</source>
        <translation>Übrige ({})</translation>
    </message>
    <message>
        <source>Must hold, by trend</source>
        <translation>Platzbedarf laut Trend</translation>
    </message>
    <message>
        <source>The speed of one core, relative to an EPYC 7642. It is the cube root of (peak speed × memory bandwidth²), a rule that fits the gains of three codes in EPCC&apos;s archer-benchmarks. It only ranks node types that have no benchmark.</source>
        <translation>Die Geschwindigkeit eines Kerns im Verhältnis zu einem EPYC 7642. Sie ist die Kubikwurzel aus (Peak × Speicherbandbreite²). Das passt zu den Zugewinnen dreier Codes in den archer-benchmarks des EPCC. Der Wert dient nur der Rangfolge von Knotentypen ohne Benchmark.</translation>
    </message>
    <message>
        <source>246 nodes from 2020, central and bought in, with hardware for sale at the prices of 2026.</source>
        <translation>246 Knoten von 2020, zentral und über Beteiligungen finanziert, mit Hardware im Angebot zu Preisen von 2026.</translation>
    </message>
    <message>
        <source>{} of the wait is unexplained</source>
        <translation>{} der Wartezeit sind ungeklärt</translation>
    </message>
    <message>
        <source>It hardly changes the wait that is shown here. Its gain is in the months within the target.</source>
        <translation>Die hier gezeigte Wartezeit ändert sich kaum. Der Gewinn liegt in der Zahl der Monate im Wartezeitziel.</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>Geschätzt</translation>
    </message>
    <message>
        <source>Mean load over demand</source>
        <translation>Last zu Bedarf, im Mittel</translation>
    </message>
    <message>
        <source>For now, the wait stays at about {}.</source>
        <translation>Vorerst beträgt die Wartezeit weiterhin etwa {}.</translation>
    </message>
    <message>
        <source>The causes of today&apos;s wait of {} suggest no change of policy to try.</source>
        <translation>Die Ursachen der heutigen Wartezeit ({}) legen keine Regeländerung nahe.</translation>
    </message>
    <message>
        <source>No change of policy that was tried clearly shortens today&apos;s wait of {}.</source>
        <translation>Keine geprüfte Regeländerung verkürzt die heutige Wartezeit ({}) eindeutig.</translation>
    </message>
    <message>
        <source>Policy cannot take the place of hardware here.</source>
        <translation>Regeln können Hardware hier nicht ersetzen.</translation>
    </message>
    <message>
        <source>The history asks for more than today&apos;s nodes can do in the long run, and is too short to show it in the waits. So the capacities are too high: import a longer history.</source>
        <translation>Die Historie verlangt mehr, als die heutigen Knoten auf Dauer leisten, und ist zu kurz, um das in den Wartezeiten zu zeigen. Die Kapazitäten sind daher zu hoch: Importieren Sie eine längere Historie.</translation>
    </message>
    <message>
        <source>That is a guess: the history names no users, so jobs that ask for the same count as one user&apos;s.</source>
        <translation>Das ist eine Vermutung: Die Historie nennt keine Nutzer; daher gelten Jobs mit gleicher Anforderung als die eines Nutzers.</translation>
    </message>
    <message>
        <source>“{}” is not PATH=VALUES, such as groups.gpu.count=0..16.</source>
        <translation>„{}“ hat nicht die Form PFAD=WERTE, wie etwa groups.gpu.count=0..16.</translation>
    </message>
    <message>
        <source>Starts on</source>
        <translation>Ab</translation>
    </message>
    <message>
        <source>On average. Not used where the hours a year are given.</source>
        <translation>Im Mittel. Gilt nicht, wenn die Stunden pro Jahr angegeben sind.</translation>
    </message>
    <message>
        <source>The wait that the site accepts, by the measure below. Sustainable load is the most demand that stays within it.</source>
        <translation>Die Wartezeit, die der Standort hinnimmt, nach dem Maß darunter. Die tragbare Last ist der größte Bedarf, der sie einhält.</translation>
    </message>
    <message>
        <source>no interconnect</source>
        <translation>kein Interconnect</translation>
    </message>
    <message>
        <source>No node group is in this partition, so any job that is sent to it cannot run.</source>
        <translation>Keine Knotengruppe gehört zu dieser Partition; Jobs, die an sie gehen, können daher nicht laufen.</translation>
    </message>
    <message>
        <source>no tier</source>
        <translation>keine Ebene</translation>
    </message>
    <message numerus="yes">
        <source>Its gain may be chance: {} day of jobs is too few to tell.</source>
        <translation>
            <numerusform>Der Gewinn kann Zufall sein: {} Tag an Jobs reicht nicht für ein Urteil.</numerusform>
            <numerusform>Der Gewinn kann Zufall sein: {} Tage an Jobs reichen nicht für ein Urteil.</numerusform>
        </translation>
        <extra-po-msgid_plural>Its gain may be chance: {} days of jobs are too few to tell.</extra-po-msgid_plural>
    </message>
    <message>
        <source>The simulation does not explain this site&apos;s waits well. Find out what held the jobs before you order.</source>
        <translation>Die Simulation erklärt die Wartezeiten dieses Standorts nicht gut. Klären Sie vor der Bestellung, was die Jobs aufgehalten hat.</translation>
    </message>
    <message>
        <source>If you must order now, buy {}.</source>
        <translation>Wenn Sie jetzt bestellen müssen, beschaffen Sie {}.</translation>
    </message>
    <message>
        <source>If you must order now, buy {}, and switch off “{}” in {}.</source>
        <translation>Wenn Sie jetzt bestellen müssen, beschaffen Sie {}, und schalten Sie „{}“ im {} ab.</translation>
    </message>
    <message>
        <source>{}; {} without it</source>
        <translation>{}; sonst {}</translation>
    </message>
    <message>
        <source>Wait with the new demand, before growth</source>
        <translation>Wartezeit mit neuem Bedarf, ohne Wachstum</translation>
    </message>
    <message>
        <source>It still misses the wait target in {} of the {} months.</source>
        <translation>Auch damit wird das Wartezeitziel in {} der {} Monate verfehlt.</translation>
    </message>
    <message>
        <source>Demand grows by {}% a year.</source>
        <translation>Der Bedarf wächst um {}&#xa0;% pro Jahr.</translation>
    </message>
    <message numerus="yes">
        <source>That is worth about {} node like today&apos;s, or {} at its price.</source>
        <translation>
            <numerusform>Das entspricht etwa {} Knoten der heutigen Art oder, zu dessen Preis, {}.</numerusform>
            <numerusform>Das entspricht etwa {} Knoten der heutigen Art oder, zu deren Preis, {}.</numerusform>
        </translation>
        <extra-po-msgid_plural>That is worth about {} nodes like today&apos;s, or {} at their price.</extra-po-msgid_plural>
    </message>
    <message>
        <source>over the target</source>
        <translation>über dem Ziel</translation>
    </message>
    <message>
        <source>{}, with a target of {} on top of {} for which jobs are held</source>
        <translation>{}, Ziel: {}; dazu kommen {} im Zustand „zurückgehalten“</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>Intervalle</translation>
    </message>
    <message>
        <source>The pool “{}” meets its target in {} months instead of {}.</source>
        <translation>Der Pool „{}“ erreicht sein Ziel in {} statt in {} Monaten.</translation>
    </message>
    <message>
        <source>The runner-up is “{}”, which falls far behind: its queues are over the target for longer, or by more.</source>
        <translation>An zweiter Stelle steht „{}“, mit großem Abstand: Die Wartezeiten liegen dort länger oder weiter über dem Ziel.</translation>
    </message>
    <message>
        <source>If nothing is bought, the wait is about {} once the new demand has come.</source>
        <translation>Wird nichts beschafft, beträgt die Wartezeit mit dem neuen Bedarf etwa {}.</translation>
    </message>
    <message>
        <source>Next to nothing of the budget is left. If any price rises, order {} of “{}” instead of {}.</source>
        <translation>Vom Budget bleibt fast nichts übrig. Steigt ein Preis, bestellen Sie {} × „{}“ statt {}.</translation>
    </message>
    <message>
        <source>The mean wait, weighted by core-hours, should stay within {}.</source>
        <translation>Die mittlere Wartezeit, nach Kernstunden gewichtet, soll höchstens {} betragen.</translation>
    </message>
    <message>
        <source>The mean wait should stay within {}.</source>
        <translation>Die mittlere Wartezeit soll höchstens {} betragen.</translation>
    </message>
    <message>
        <source>19 jobs in 20 should start within {}.</source>
        <translation>19 von 20 Jobs sollen höchstens {} warten.</translation>
    </message>
    <message>
        <source>Every bid ran the same jobs, and is simulated and costed from the plan&apos;s first day: its delivery only passes or fails. Of the bids that pass, the best on a criterion gets 100 points and the others their share of that. For the waits, a tenth of the target is first added to each, so that waits far below it count alike.</source>
        <translation>Jedes Angebot wurde mit denselben Jobs simuliert und ab dem ersten Tag des Plans gerechnet; der Liefertermin ist nur eine Anforderung. Von den Angeboten, die die Anforderungen erfüllen, erhält das beste je Kriterium 100 Punkte, die anderen anteilig weniger. Zu jeder Wartezeit wird zuvor ein Zehntel des Ziels addiert, damit Wartezeiten weit unter dem Ziel gleich zählen.</translation>
    </message>
    <message>
        <source>Capacity is the work that one node does, in cores or GPUs of speed 1. It follows each job class&apos;s benchmark and share of the work, and leaves out cores that the jobs&apos; memory strands and jobs that do not fit. An assumed speed comes from the catalogue&apos;s ratio between two processors. Where a speed is needed, nothing is ranked until you enter it, a benchmark, or the processor&apos;s name. Power, interconnect and queueing are left out: simulate an option for those. Mind each price&apos;s date: an old one is only what the node once cost.</source>
        <translation>Die Kapazität ist die Arbeit, die ein Knoten leistet, in Kernen oder GPUs der Geschwindigkeit 1. Maßgeblich sind Benchmark und Arbeitsanteil jeder Jobklasse; Kerne, die wegen des Arbeitsspeichers der Jobs brachliegen, und Jobs, die nicht passen, zählen nicht. Eine angenommene Geschwindigkeit stammt aus dem Verhältnis zweier Prozessoren im Katalog. Wo eine Geschwindigkeit fehlt, gibt es keine Rangfolge, bis Sie diese, einen Benchmark oder den Namen des Prozessors eintragen. Strom, Interconnect und Wartezeiten bleiben unberücksichtigt: Simulieren Sie dafür eine Variante. Achten Sie auf das Datum jedes Preises: Ein alter sagt nur, was der Knoten einmal gekostet hat.</translation>
    </message>
    <message numerus="yes">
        <source>Each design&apos;s work over {} year</source>
        <translation>
            <numerusform>Die Arbeit jedes Entwurfs über {} Jahr</numerusform>
            <numerusform>Die Arbeit jedes Entwurfs über {} Jahre</numerusform>
        </translation>
        <extra-po-msgid_plural>Each design&apos;s work over {} years</extra-po-msgid_plural>
    </message>
    <message>
        <source>The use of storage is not forecast, but taken to be {}%.</source>
        <translation>Die Auslastung des Speichers wird nicht prognostiziert, sondern mit {}&#xa0;% angesetzt.</translation>
    </message>
    <message>
        <source>the power of some node types</source>
        <translation>die Leistungsaufnahme einiger Knotentypen</translation>
    </message>
    <message>
        <source>{} per kWh</source>
        <translation>{} pro kWh</translation>
    </message>
    <message>
        <source>The baseline&apos;s scheduler ({}) plans with each job&apos;s time limit, never with its true run time.</source>
        <translation>Der Scheduler der Ausgangslage ({}) plant mit dem Zeitlimit jedes Jobs, nie mit der wahren Laufzeit.</translation>
    </message>
    <message>
        <source>The hardware and prices listed are not the bids&apos;. Those come from each vendor&apos;s sheet.</source>
        <translation>Die aufgeführte Hardware und ihre Preise sind nicht die der Angebote. Diese stammen aus dem Angebotsblatt des jeweiligen Anbieters.</translation>
    </message>
    <message>
        <source>Busy, GPUs idle</source>
        <translation>Volllast ohne GPUs</translation>
    </message>
    <message>
        <source>Cores for jobs</source>
        <translation>Kerne für Jobs</translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation>nicht aufgezeichnet</translation>
    </message>
    <message>
        <source>Run time over the stated or assumed limit</source>
        <translation>Laufzeit zum angegebenen oder angenommenen Limit</translation>
    </message>
    <message>
        <source>The replay comes so close only because it copies delays whose cause is unknown.</source>
        <translation>Die Simulation kommt nur deshalb so nah heran, weil sie Verzögerungen mit unbekannter Ursache übernimmt.</translation>
    </message>
    <message>
        <source>No jobs are charged. Add service units under Policy › Budgets, or give a node group an owner.</source>
        <translation>Es werden keine Jobs abgerechnet. Legen Sie unter Regeln › Kontingente Abrechnungseinheiten an, oder geben Sie einer Knotengruppe einen Eigentümer.</translation>
    </message>
    <message>
        <source>{} of the cores are in use. Jobs wait {} on average, and 19 in 20 start at once.</source>
        <translation>Die Kerne sind zu {} ausgelastet. Jobs warten im Mittel {}, und 19 von 20 starten sofort.</translation>
    </message>
    <message>
        <source>These figures come from one replay of the history, without growth or planned demand.</source>
        <translation>Diese Zahlen stammen aus einer Simulation der Historie, ohne Wachstum und geplanten Bedarf.</translation>
    </message>
    <message>
        <source>Jobs replayed: {}, without growth or planned demand. Waits cover the {} submitted from {} to {} that start in every option.</source>
        <translation>Simulierte Jobs: {}, ohne Wachstum und geplanten Bedarf. Die Wartezeiten gelten für die {} vom {} bis zum {} eingereichten Jobs, die in jeder Variante starten.</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>unverändert</translation>
    </message>
    <message>
        <source>The same jobs, before and after, in the history&apos;s replay.</source>
        <translation>Dieselben Jobs, vorher und nachher, in der Simulation der Historie.</translation>
    </message>
    <message>
        <source>The accounts are the largest, and then those that lose or gain the most.</source>
        <translation>Gezeigt sind die größten Accounts und danach jene, die am meisten verlieren oder gewinnen.</translation>
    </message>
    <message>
        <source>Others&apos; work preempted</source>
        <translation>Verdrängte Arbeit anderer</translation>
    </message>
    <message>
        <source>With today&apos;s nodes it then needs a capacity of {}, so its {} are enough.</source>
        <translation>Mit den heutigen Knoten braucht die Ebene dann eine Kapazität von {}; die vorhandenen {} reichen also.</translation>
    </message>
    <message>
        <source>Even for today&apos;s nodes, enlarge it from {} to {} by the end of {}.</source>
        <translation>Erweitern Sie die Ebene schon für die heutigen Knoten bis Ende {2} von {0} auf {1}.</translation>
    </message>
    <message>
        <source>There is no storage yet. Add a tier under Hardware › Storage.</source>
        <translation>Es gibt noch keinen Speicher. Legen Sie unter Hardware › Speicher eine Ebene an.</translation>
    </message>
    <message>
        <source>The job classes would leave more on {} than is in use today, so {} of their data is counted.</source>
        <translation>Die Jobklassen würden auf {} mehr hinterlassen, als heute belegt ist; daher zählen nur {} ihrer Daten.</translation>
    </message>
    <message>
        <source>No price is published. An estimate of what such a node cost when new.</source>
        <translation>Es ist kein Preis veröffentlicht. Geschätzter Neupreis eines solchen Knotens.</translation>
    </message>
    <message>
        <source>An example: enter your own.</source>
        <translation>Ein Beispiel: Tragen Sie eigene Werte ein.</translation>
    </message>
    <message>
        <source>Priority applies to Slurm and to EASY backfill by priority. Preemption and the timing of passes apply to Slurm only.</source>
        <translation>Die Priorität gilt für Slurm und für EASY-Backfill nach Priorität. Verdrängung und der Takt der Durchläufe gelten nur für Slurm.</translation>
    </message>
    <message>
        <source>The default memory of jobs must be lowered on “{}”, or some of its cores will stand idle.</source>
        <translation>Auf „{}“ muss der Standard-Arbeitsspeicher der Jobs gesenkt werden, sonst liegen dort Kerne brach.</translation>
    </message>
    <message>
        <source>A sweep that changes the generated jobs cannot run in a job array.</source>
        <translation>Eine Parameterstudie, die die erzeugten Jobs ändert, kann nicht als Job-Array laufen.</translation>
    </message>
    <message>
        <source>Split off from</source>
        <translation>Abgeteilt von</translation>
    </message>
    <message>
        <source>The id of a group. Its inferred stops take these nodes too.</source>
        <translation>Die ID einer Gruppe. Deren abgeleitete Stillstände betreffen auch diese Knoten.</translation>
    </message>
</context>
<context>
    <name>BudgetSlider</name>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Budget: %1</source>
        <translation>Budget: %1</translation>
    </message>
    <message>
        <source>No budget is set</source>
        <translation>Kein Budget festgelegt</translation>
    </message>
</context>
<context>
    <name>CalibrationDialog</name>
    <message>
        <source>Calibrate storage</source>
        <translation>Speicher kalibrieren</translation>
    </message>
    <message>
        <source>Two &amp;figures</source>
        <translation>Zwei &amp;Zahlen</translation>
    </message>
    <message>
        <source>A df &amp;history</source>
        <translation>Ein df-&amp;Verlauf</translation>
    </message>
    <message>
        <source>The figures go into the baseline, marked as measured, and reach every option.</source>
        <translation>Die Zahlen gehen als gemessen in die Ausgangslage ein und gelten für jede Variante.</translation>
    </message>
    <message>
        <source>&amp;Tier:</source>
        <translation>&amp;Ebene:</translation>
    </message>
    <message>
        <source>Calibrate %1</source>
        <translation>%1 kalibrieren</translation>
    </message>
    <message>
        <source>&amp;In use today, TB:</source>
        <translation>Heute &amp;belegt, TB:</translation>
    </message>
    <message>
        <source>&amp;Growth per month, TB:</source>
        <translation>&amp;Wachstum pro Monat, TB:</translation>
    </message>
    <message>
        <source>As the file says</source>
        <translation>Wie in der Datei angegeben</translation>
    </message>
    <message>
        <source>1K-blocks</source>
        <translation>1K-Blöcke</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>As the dates show</source>
        <translation>Wie aus den Datumsangaben ersichtlich</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Tag zuerst</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Monat zuerst</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>A table with a date and the space in use</source>
        <translation>Eine Tabelle mit Datum und belegtem Platz</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Durchsuchen…</translation>
    </message>
    <message>
        <source>Open a df history</source>
        <translation>df-Verlauf öffnen</translation>
    </message>
    <message>
        <source>File:</source>
        <translation>Datei:</translation>
    </message>
    <message>
        <source>File &amp;system:</source>
        <translation>Datei&amp;system:</translation>
    </message>
    <message>
        <source>&amp;Unit of bare numbers:</source>
        <translation>E&amp;inheit bloßer Zahlen:</translation>
    </message>
    <message>
        <source>&amp;Order of dates:</source>
        <translation>&amp;Reihenfolge von Tag und Monat:</translation>
    </message>
    <message>
        <source>Enter both figures, in TB or with their unit, such as 800 GB or 2 PB.</source>
        <translation>Geben Sie beide Werte in TB oder mit Einheit ein, etwa 800 GB oder 2 PB.</translation>
    </message>
    <message>
        <source>Choose a file.</source>
        <translation>Wählen Sie eine Datei.</translation>
    </message>
    <message>
        <source>Choose the tier&apos;s file system.</source>
        <translation>Wählen Sie das Dateisystem der Ebene.</translation>
    </message>
    <message>
        <source>The baseline has no shared tier yet. Add one under Hardware › Storage.</source>
        <translation>Die Ausgangslage hat noch keine gemeinsame Speicherebene. Legen Sie unter Hardware › Speicher eine an.</translation>
    </message>
</context>
<context>
    <name>ChartValues</name>
    <message>
        <source>%1 UTC</source>
        <translation>%1 UTC</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Insgesamt</translation>
    </message>
</context>
<context>
    <name>FieldEditor</name>
    <message>
        <source>%1 (removed)</source>
        <translation>%1 (entfernt)</translation>
    </message>
    <message>
        <source>e.g. %1</source>
        <translation>z.&#xa0;B. %1</translation>
    </message>
</context>
<context>
    <name>FreeFixesPage</name>
    <message>
        <source>This is an option</source>
        <translation>Bereits eine Variante</translation>
    </message>
    <message>
        <source>Add as an option</source>
        <translation>Als Variante hinzufügen</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Trying changes of policy…</source>
        <translation>Regeländerungen werden geprüft…</translation>
    </message>
</context>
<context>
    <name>FrontMatter</name>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Abbildungen</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>Cluster plan</source>
        <translation>Clusterplanung</translation>
    </message>
    <message>
        <source>Prepared by %1</source>
        <translation>Erstellt von %1</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>How the report&apos;s date is written: d is the day, MMMM the month&apos;s name, and yyyy the year.</extracomment>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>Made with Corehour %1</source>
        <translation>Erstellt mit Corehour %1</translation>
    </message>
</context>
<context>
    <name>ImportSummary</name>
    <message>
        <source>Cluster: %1, %2, %3</source>
        <extracomment>The nodes, cores and GPUs, each with its number.</extracomment>
        <translation>Cluster: %1, %2, %3</translation>
    </message>
    <message>
        <source>Hours by month, to hold against sreport</source>
        <translation>Stunden je Monat, zum Abgleich mit sreport</translation>
    </message>
    <message>
        <source>Jobs from %1</source>
        <translation>Jobs aus %1</translation>
    </message>
    <message>
        <source>What the record shows</source>
        <translation>Was die Aufzeichnung zeigt</translation>
    </message>
</context>
<context>
    <name>JobArrayFiles</name>
    <message>
        <source>Choose an empty folder for the job array</source>
        <translation>Leeren Ordner für das Job-Array wählen</translation>
    </message>
    <message>
        <source>Writing the job array…</source>
        <translation>Job-Array wird geschrieben…</translation>
    </message>
    <message>
        <source>The design changed during the simulation. Try again.</source>
        <translation>Der Entwurf hat sich während der Simulation geändert. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The job array is in %1.</source>
        <translation>Das Job-Array liegt in %1.</translation>
    </message>
    <message>
        <source>Copy the folder to your cluster, where corehour-cli must be on the PATH. In it, run: sbatch study.sbatch
Then copy it back, and choose Run › Merge Job Array.</source>
        <translation>Kopieren Sie den Ordner auf Ihren Cluster; dort muss corehour-cli im PATH liegen. Führen Sie im Ordner aus: sbatch study.sbatch
Kopieren Sie ihn dann zurück und wählen Sie Rechnen › Job-Array einlesen.</translation>
    </message>
    <message>
        <source>The job array was not written.</source>
        <translation>Das Job-Array wurde nicht geschrieben.</translation>
    </message>
    <message>
        <source>Choose the job array&apos;s folder</source>
        <translation>Ordner des Job-Arrays wählen</translation>
    </message>
    <message>
        <source>Merging the job array…</source>
        <translation>Job-Array wird eingelesen…</translation>
    </message>
    <message>
        <source>All results are in.</source>
        <translation>Alle Ergebnisse liegen vor.</translation>
    </message>
    <message>
        <source>Some tasks are missing.</source>
        <translation>Einige Teilaufgaben fehlen.</translation>
    </message>
    <message>
        <source>Nothing was merged.</source>
        <translation>Es wurde nichts eingelesen.</translation>
    </message>
</context>
<context>
    <name>LivePlot</name>
    <message>
        <source>A chart. The arrow keys read its values, and the plus and minus keys zoom.</source>
        <translation>Ein Diagramm. Die Pfeiltasten lesen seine Werte ab, die Plus- und die Minustaste zoomen.</translation>
    </message>
</context>
<context>
    <name>NodeTimeline</name>
    <message>
        <source>Cores in use, %</source>
        <translation>Belegte Kerne, %</translation>
    </message>
    <message>
        <source>%1
%2 UTC
Cores in use: %3</source>
        <translation>%1
%2 UTC
Belegte Kerne: %3</translation>
    </message>
    <message>
        <source>Nodes against time</source>
        <translation>Knoten im Zeitverlauf</translation>
    </message>
</context>
<context>
    <name>OptionDialog</name>
    <message>
        <source>Add an option</source>
        <translation>Variante hinzufügen</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>An option starts as the baseline. Give it more nodes of every kind here, or leave that at zero and edit it on the design pages.</source>
        <translation>Eine Variante beginnt als Kopie der Ausgangslage. Geben Sie ihr hier mehr Knoten jeder Art, oder lassen Sie den Wert bei null und bearbeiten Sie sie auf den Entwurfsseiten.</translation>
    </message>
    <message>
        <source>&amp;More nodes:</source>
        <translation>&amp;Mehr Knoten:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Option %L1</source>
        <translation>Variante %L1</translation>
    </message>
    <message>
        <source>%L1% more nodes</source>
        <translation>%L1&#xa0;% mehr Knoten</translation>
    </message>
    <message>
        <source>%L1% fewer nodes</source>
        <translation>%L1&#xa0;% weniger Knoten</translation>
    </message>
</context>
<context>
    <name>ProjectFiles</name>
    <message>
        <source>Corehour projects (*.corehour)</source>
        <translation>Corehour-Projekte (*.corehour)</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF-Dokumente (*.pdf)</translation>
    </message>
    <message>
        <source>Choose an empty folder for Slurm&apos;s files</source>
        <translation>Leeren Ordner für die Slurm-Dateien wählen</translation>
    </message>
    <message>
        <source>“%1” is now in %2.</source>
        <translation>„%1“ liegt nun in %2.</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Es wurde nichts exportiert.</translation>
    </message>
    <message>
        <source>Export the workbook</source>
        <translation>Arbeitsmappe exportieren</translation>
    </message>
    <message>
        <source>Excel workbooks (*.xlsx)</source>
        <translation>Excel-Arbeitsmappen (*.xlsx)</translation>
    </message>
    <message>
        <source>Choose a folder for the CSV files</source>
        <translation>Ordner für die CSV-Dateien wählen</translation>
    </message>
    <message>
        <source>Saving the project…</source>
        <translation>Projekt wird gespeichert…</translation>
    </message>
    <message>
        <source>Overwriting it destroys what it holds now. Saving under another name keeps both.</source>
        <translation>Überschreiben zerstört den jetzigen Inhalt. Speichern unter einem anderen Namen erhält beides.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>Über&amp;schreiben</translation>
    </message>
    <message>
        <source>Save the project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>„%1“ existiert bereits. Ersetzen?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>The project was not saved. Your work is still here: try Save As, in another place.</source>
        <translation>Das Projekt wurde nicht gespeichert. Ihre Arbeit ist noch da: Versuchen Sie „Speichern unter“ an einem anderen Ort.</translation>
    </message>
</context>
<context>
    <name>ProjectOpener</name>
    <message>
        <source>Corehour ended before the changes to “%1” were saved. It kept them as they were on %2.</source>
        <translation>Corehour wurde beendet, bevor die Änderungen an „%1“ gespeichert waren. Sie sind mit dem Stand vom %2 erhalten.</translation>
    </message>
    <message>
        <source>The project has been saved since, with changes that these lack.</source>
        <translation>Das Projekt wurde seither mit Änderungen gespeichert, die hier fehlen.</translation>
    </message>
    <message>
        <source>Recovering them changes no file until you save.</source>
        <translation>Das Wiederherstellen ändert keine Datei, bis Sie speichern.</translation>
    </message>
    <message>
        <source>Opening the project…</source>
        <translation>Projekt wird geöffnet…</translation>
    </message>
    <message>
        <source>Looking for unsaved work…</source>
        <translation>Ungespeicherte Arbeit wird gesucht…</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Discard Them</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Decide &amp;Later</source>
        <translation>&amp;Später entscheiden</translation>
    </message>
    <message>
        <source>Recovering your work…</source>
        <translation>Ihre Arbeit wird wiederhergestellt…</translation>
    </message>
    <message>
        <source>The changes cannot be recovered.</source>
        <translation>Die Änderungen lassen sich nicht wiederherstellen.</translation>
    </message>
    <message>
        <source>Not everything could be recovered.</source>
        <translation>Nicht alles ließ sich wiederherstellen.</translation>
    </message>
    <message>
        <source>Your work is recovered as a copy, to be saved under another name.</source>
        <translation>Ihre Arbeit ist als Kopie wiederhergestellt, die Sie unter einem anderen Namen speichern können.</translation>
    </message>
    <message>
        <source>The project cannot be opened.</source>
        <translation>Das Projekt lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>“%1” is damaged. What is whole has been opened, and the file is left as it is. Save the project under another name.</source>
        <translation>„%1“ ist beschädigt. Was unversehrt ist, wurde geöffnet; die Datei bleibt, wie sie ist. Speichern Sie das Projekt unter einem anderen Namen.</translation>
    </message>
    <message>
        <source>You can open a copy of what was last saved, and save that under another name.</source>
        <translation>Sie können eine Kopie des zuletzt gespeicherten Stands öffnen und unter einem anderen Namen speichern.</translation>
    </message>
    <message>
        <source>&amp;Open a Copy</source>
        <translation>&amp;Kopie öffnen</translation>
    </message>
    <message>
        <source>Autosave has failed. Your work is still here, but a crash would lose it: save it soon.</source>
        <translation>Das automatische Sichern ist fehlgeschlagen. Ihre Arbeit ist noch da, ginge aber bei einem Absturz verloren: Speichern Sie bald.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Figure %1. %2</source>
        <translation>Abbildung %1: %2</translation>
    </message>
</context>
<context>
    <name>ReportExporter</name>
    <message>
        <source>The plan changed meanwhile, and its results would be out of date. Export it again.</source>
        <translation>Der Plan hat sich inzwischen geändert, und seine Ergebnisse wären veraltet. Exportieren Sie erneut.</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>Bericht wird geschrieben</translation>
    </message>
    <message>
        <source>The report was not exported.</source>
        <translation>Der Bericht wurde nicht exportiert.</translation>
    </message>
    <message>
        <source>The report is in %1</source>
        <translation>Der Bericht liegt in %1</translation>
    </message>
    <message>
        <source>Open the report</source>
        <translation>Bericht öffnen</translation>
    </message>
    <message>
        <source>The report will be written when the simulation ends.</source>
        <translation>Der Bericht wird geschrieben, sobald die Simulation endet.</translation>
    </message>
</context>
<context>
    <name>Scrolling</name>
    <message>
        <source>Scrolling area</source>
        <translation>Bildlaufbereich</translation>
    </message>
</context>
<context>
    <name>TableExporter</name>
    <message>
        <source>%1 tables</source>
        <translation>%1 Tabellen</translation>
    </message>
    <message>
        <source>Exporting the tables</source>
        <translation>Tabellen werden exportiert</translation>
    </message>
    <message>
        <source>The tables were not exported.</source>
        <translation>Die Tabellen wurden nicht exportiert.</translation>
    </message>
    <message>
        <source>The tables are in %1.</source>
        <translation>Die Tabellen liegen in %1.</translation>
    </message>
    <message>
        <source>They hold the designs and their cost at the expected use. Simulate first to have the results too.</source>
        <translation>Sie enthalten die Entwürfe und ihre Kosten bei der erwarteten Nutzung. Simulieren Sie zuerst, um auch die Ergebnisse zu erhalten.</translation>
    </message>
</context>
<context>
    <name>corehour::BacktestPage</name>
    <message>
        <source>Run the backtest</source>
        <translation>Rückvergleich starten</translation>
    </message>
    <message>
        <source>Import a history</source>
        <translation>Historie importieren</translation>
    </message>
    <message>
        <source>A backtest replays your history on the baseline, and holds the result against the waits that were recorded. It shows how far to trust the simulation for your site.</source>
        <translation>Ein Rückvergleich simuliert Ihre Historie auf der Ausgangslage und stellt das Ergebnis den aufgezeichneten Wartezeiten gegenüber. Er zeigt, wie weit der Simulation für Ihren Standort zu trauen ist.</translation>
    </message>
    <message>
        <source>There is no recorded history to test against</source>
        <translation>Es gibt keine aufgezeichnete Historie zum Vergleichen</translation>
    </message>
    <message>
        <source>The baseline or the jobs have changed since the last backtest</source>
        <translation>Die Ausgangslage oder die Jobs haben sich seit dem letzten Rückvergleich geändert</translation>
    </message>
    <message>
        <source>How close does the simulation come?</source>
        <translation>Wie nah kommt die Simulation der Wirklichkeit?</translation>
    </message>
    <message>
        <source>Backtesting</source>
        <translation>Rückvergleich läuft</translation>
    </message>
    <message>
        <source>The backtest could not be run</source>
        <translation>Der Rückvergleich war nicht möglich</translation>
    </message>
</context>
<context>
    <name>corehour::BidsView</name>
    <message>
        <source>Reading the jobs…</source>
        <translation>Jobs werden gelesen…</translation>
    </message>
    <message>
        <source>No node type has a price yet. Enter prices under Node types, or paste vendors&apos; quotes.</source>
        <translation>Noch hat kein Knotentyp einen Preis. Tragen Sie Preise unter „Knotentypen“ ein oder fügen Sie Angebote ein.</translation>
    </message>
    <message>
        <source>Which node type does most of your work for its price.</source>
        <translation>Welcher Knotentyp für seinen Preis am meisten von Ihrer Arbeit erledigt.</translation>
    </message>
    <message>
        <source>There is no workload yet, so all job classes count alike and every job fits.</source>
        <translation>Es gibt noch keinen Workload, daher zählen alle Jobklassen gleich und jeder Job passt.</translation>
    </message>
    <message>
        <source>Work for the price</source>
        <translation>Arbeit für den Preis</translation>
    </message>
</context>
<context>
    <name>corehour::CatalogueBar</name>
    <message>
        <source>Save to my catalogue</source>
        <translation>In meinem Katalog speichern</translation>
    </message>
    <message>
        <source>Catalogue…</source>
        <translation>Katalog…</translation>
    </message>
    <message>
        <source>Saved. It is now in the catalogue of every project.</source>
        <translation>Gespeichert. Der Eintrag steht nun im Katalog jedes Projekts.</translation>
    </message>
    <message>
        <source>Find missing prices and power (%L1)…</source>
        <translation>Fehlende Preise und Leistungswerte (%L1)…</translation>
    </message>
</context>
<context>
    <name>corehour::CatalogueDialog</name>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Remove from my catalogue</source>
        <translation>Aus meinem Katalog &amp;entfernen</translation>
    </message>
    <message>
        <source>Hardware catalogue</source>
        <translation>Hardwarekatalog</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Only &amp;matches for “%1”</source>
        <translation>Nur &amp;Treffer für „%1“</translation>
    </message>
    <message>
        <source>&amp;Fill in “%1”</source>
        <translation>„%1“ er&amp;gänzen</translation>
    </message>
    <message>
        <source>For each node</source>
        <translation>Je Knoten</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>Figures and their sources</source>
        <translation>Werte und ihre Quellen</translation>
    </message>
    <message>
        <source>Nothing in the catalogue matches. Try fewer words.</source>
        <translation>Im Katalog passt nichts. Versuchen Sie es mit weniger Wörtern.</translation>
    </message>
    <message>
        <source> × CPU</source>
        <translation> × CPU</translation>
    </message>
    <message>
        <source> × GPU</source>
        <translation> × GPU</translation>
    </message>
    <message>
        <source>A CPU or GPU goes into the node type that was selected when you opened the catalogue.</source>
        <translation>Eine CPU oder GPU kommt in den Knotentyp, der beim Öffnen des Katalogs ausgewählt war.</translation>
    </message>
    <message>
        <source>Its prices are in %1, so they will be left out.</source>
        <translation>Die Preise sind in %1 angegeben und werden daher weggelassen.</translation>
    </message>
    <message>
        <source>Filling in takes only the price and power that the node type lacks, and marks them as assumed.</source>
        <translation>Ergänzt werden nur Preis und Leistung, soweit sie dem Knotentyp fehlen. Sie gelten dann als angenommen.</translation>
    </message>
    <message>
        <source>Prices age quickly. Replace them with a quote before you decide.</source>
        <translation>Preise veralten schnell. Ersetzen Sie sie vor der Entscheidung durch ein Angebot.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Fill in from %1</source>
        <translation>Aus %1 ergänzen</translation>
    </message>
    <message>
        <source>Remove this entry from your catalogue? That cannot be undone.</source>
        <translation>Diesen Eintrag aus Ihrem Katalog entfernen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
</context>
<context>
    <name>corehour::CellTableView</name>
    <message>
        <source>Table: %1</source>
        <translation>Tabelle: %1</translation>
    </message>
</context>
<context>
    <name>corehour::ColumnMappingDialog</name>
    <message>
        <source>Map columns</source>
        <translation>Spalten zuordnen</translation>
    </message>
    <message>
        <source>As they would be read</source>
        <translation>So würden sie gelesen</translation>
    </message>
    <message>
        <source>The file&apos;s first rows</source>
        <translation>Die ersten Zeilen der Datei</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Unit of %1</source>
        <translation>Einheit von %1</translation>
    </message>
    <message>
        <source>What a bare number counts</source>
        <translation>Was eine bloße Zahl zählt</translation>
    </message>
    <message>
        <source>not in the file</source>
        <translation>nicht in der Datei</translation>
    </message>
</context>
<context>
    <name>corehour::CostView</name>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>The cost appears once this is put right</source>
        <translation>Die Kosten erscheinen, sobald dies behoben ist</translation>
    </message>
</context>
<context>
    <name>corehour::DesignPage</name>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
</context>
<context>
    <name>corehour::DetailsPage</name>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Filter by job number, user, account, partition or outcome</source>
        <translation>Nach Jobnummer, Nutzer, Account, Partition oder Ausgang filtern</translation>
    </message>
    <message>
        <source>Select a job to see why it waited and what became of it.</source>
        <translation>Wählen Sie einen Job, um zu sehen, warum er wartete und was aus ihm wurde.</translation>
    </message>
    <message>
        <source>Going through the jobs…</source>
        <translation>Jobs werden durchgesehen…</translation>
    </message>
    <message>
        <source>The details cannot be shown</source>
        <translation>Die Details lassen sich nicht anzeigen</translation>
    </message>
    <message>
        <source>Nodes over time</source>
        <translation>Knoten im Zeitverlauf</translation>
    </message>
    <message>
        <source>Turn the wheel to zoom in time, or with Shift among the nodes. Drag to move; double-click to see everything.</source>
        <translation>Das Mausrad zoomt in der Zeit, mit der Umschalttaste auf der Knotenachse. Ziehen verschiebt, ein Doppelklick zeigt alles.</translation>
    </message>
</context>
<context>
    <name>corehour::DiagramPage</name>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>Racks</translation>
    </message>
    <message>
        <source>The cluster is empty. Drag a node type here from the catalogue.</source>
        <translation>Der Cluster ist leer. Ziehen Sie einen Knotentyp aus dem Katalog hierher.</translation>
    </message>
    <message>
        <source>Racks appear here once the cluster has nodes.</source>
        <translation>Racks erscheinen hier, sobald der Cluster Knoten hat.</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Katalog</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>Partitionen</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Cluster and racks</source>
        <translation>Cluster und Racks</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>Auslastung</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Wartezeit</translation>
    </message>
    <message>
        <source>Show:</source>
        <translation>Anzeigen:</translation>
    </message>
    <message>
        <source>Colour by:</source>
        <translation>Färben nach:</translation>
    </message>
    <message>
        <source>Drag nodes in from the catalogue, or click a group to enter how many it has.</source>
        <translation>Ziehen Sie Knoten aus dem Katalog hierher oder klicken Sie auf eine Gruppe, um ihre Anzahl einzutragen.</translation>
    </message>
    <message>
        <source>The results are out of date. Simulate again to colour the node groups.</source>
        <translation>Die Ergebnisse sind veraltet. Simulieren Sie erneut, um die Knotengruppen zu färben.</translation>
    </message>
    <message>
        <source>Simulate to colour the node groups.</source>
        <translation>Simulieren Sie, um die Knotengruppen zu färben.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Its prices are in %1, so they were left out.</source>
        <translation>Die Preise sind in %1 angegeben und wurden daher weggelassen.</translation>
    </message>
    <message>
        <source>Added to the baseline, and so to every option.</source>
        <translation>Zur Ausgangslage hinzugefügt und damit zu jeder Variante.</translation>
    </message>
</context>
<context>
    <name>corehour::Document</name>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>Simulation läuft</translation>
    </message>
    <message>
        <source>Generating jobs</source>
        <translation>Jobs werden erzeugt</translation>
    </message>
    <message>
        <source>Generate jobs</source>
        <translation>Jobs erzeugen</translation>
    </message>
    <message>
        <source>Learning from the record</source>
        <translation>Lernen aus der Aufzeichnung</translation>
    </message>
    <message>
        <source>Studying the years</source>
        <translation>Studie über die Jahre läuft</translation>
    </message>
    <message>
        <source>Taking a first look</source>
        <translation>Erste Abschätzung</translation>
    </message>
</context>
<context>
    <name>corehour::DrawingPane</name>
    <message>
        <source>Copy &amp;Data</source>
        <translation>&amp;Daten kopieren</translation>
    </message>
    <message>
        <source>Save D&amp;ata…</source>
        <translation>D&amp;aten speichern…</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV-Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Alles anzeigen</translation>
    </message>
    <message>
        <source>&amp;Copy Picture</source>
        <translation>Bild &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Save Picture…</source>
        <translation>Bild &amp;speichern…</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG-Zeichnung (*.svg)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF-Dokument (*.pdf)</translation>
    </message>
    <message>
        <source>Copy or Save</source>
        <translation>Kopieren oder speichern</translation>
    </message>
    <message>
        <source>Save “%1”</source>
        <translation>„%1“ speichern</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Es wurde nichts gespeichert.</translation>
    </message>
</context>
<context>
    <name>corehour::EditMenu</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Aus&amp;schneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>S&amp;uchen…</translation>
    </message>
</context>
<context>
    <name>corehour::FieldFinder</name>
    <message>
        <source>Find a field</source>
        <translation>Feld suchen</translation>
    </message>
    <message>
        <source>Words such as “electricity price”, or a Slurm parameter such as bf_window</source>
        <translation>Wörter wie „Strompreis“ oder ein Slurm-Parameter wie bf_window</translation>
    </message>
    <message>
        <source>Fields found</source>
        <translation>Gefundene Felder</translation>
    </message>
    <message>
        <source>No field matches. Try fewer words.</source>
        <translation>Kein Feld passt. Versuchen Sie es mit weniger Wörtern.</translation>
    </message>
</context>
<context>
    <name>corehour::FieldRow</name>
    <message>
        <source>Revert</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Go back to the baseline&apos;s value</source>
        <translation>Zum Wert der Ausgangslage zurückkehren</translation>
    </message>
    <message>
        <source>Revert %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Go to the item chosen here</source>
        <translation>Zum hier gewählten Eintrag gehen</translation>
    </message>
    <message>
        <source>Not changed. %1</source>
        <translation>Nicht geändert. %1</translation>
    </message>
</context>
<context>
    <name>corehour::FollowUpPage</name>
    <message>
        <source>Approve this design</source>
        <translation>Entwurf genehmigen</translation>
    </message>
    <message>
        <source>The design to approve</source>
        <translation>Der zu genehmigende Entwurf</translation>
    </message>
    <message>
        <source>Once the decision is made, approve it here. The project then keeps its forecast. Import a later history in a few months, and this page shows how the forecast did, and why.</source>
        <translation>Ist die Entscheidung gefallen, genehmigen Sie den Entwurf hier. Das Projekt hält dann seine Prognose fest. Importieren Sie in einigen Monaten eine neuere Historie; diese Seite zeigt dann, wie gut die Prognose war und warum.</translation>
    </message>
    <message>
        <source>Import a later history</source>
        <translation>Neuere Historie importieren</translation>
    </message>
    <message>
        <source>Withdraw the approval</source>
        <translation>Genehmigung zurücknehmen</translation>
    </message>
    <message>
        <source>Replaying the later history…</source>
        <translation>Neuere Historie wird simuliert…</translation>
    </message>
    <message>
        <source>Approve %1</source>
        <translation>%1 genehmigen</translation>
    </message>
</context>
<context>
    <name>corehour::GroupTimeline</name>
    <message>
        <source>Node groups through the years</source>
        <translation>Knotengruppen über die Jahre</translation>
    </message>
    <message>
        <source>Move a date of %1</source>
        <translation>Datum von %1 verschieben</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>ab %1</translation>
    </message>
    <message>
        <source>retires %1</source>
        <translation>außer Betrieb ab %1</translation>
    </message>
</context>
<context>
    <name>corehour::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About Corehour</source>
        <translation>Über &amp;Corehour</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Über &amp;Qt</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Tab moves from field to field, and Ctrl+Tab from tab to tab. Enter takes a field&apos;s value; in a list, it goes to the field of the cell.</source>
        <translation>Tab springt von Feld zu Feld, Strg+Tab von Reiter zu Reiter. Die Eingabetaste übernimmt den Wert eines Felds; in einer Liste führt sie zum Feld der Zelle.</translation>
    </message>
    <message>
        <source>About Corehour</source>
        <translation>Über Corehour</translation>
    </message>
    <message>
        <source>Corehour %1 plans HPC clusters.

It is free software under the GNU GPL, version 3 or later, and is built on Qt, QCustomPlot and SQLite. Its small icons are from KDE&apos;s Breeze, under the GNU LGPL, version 3 or later.</source>
        <translation>Corehour %1 plant HPC-Cluster.

Es ist freie Software unter der GNU GPL, Version 3 oder höher, und baut auf Qt, QCustomPlot und SQLite auf. Die kleinen Symbole stammen aus Breeze von KDE, unter der GNU LGPL, Version 3 oder höher.</translation>
    </message>
</context>
<context>
    <name>corehour::ImportOptionsForm</name>
    <message>
        <source>Replace user and account names</source>
        <translation>Nutzer- und Accountnamen ersetzen</translation>
    </message>
    <message>
        <source>Leave out rows that cannot be read</source>
        <translation>Unlesbare Zeilen auslassen</translation>
    </message>
    <message>
        <source>Take the cluster from an SWF header</source>
        <translation>Cluster aus dem SWF-Kopf übernehmen</translation>
    </message>
    <message>
        <source>As the file shows</source>
        <translation>Wie aus der Datei ersichtlich</translation>
    </message>
    <message>
        <source>Day first: 31/12/2026</source>
        <translation>Tag zuerst: 31/12/2026</translation>
    </message>
    <message>
        <source>Month first: 12/31/2026</source>
        <translation>Monat zuerst: 12/31/2026</translation>
    </message>
    <message>
        <source>Time zone of the site</source>
        <translation>Zeitzone des Standorts</translation>
    </message>
    <message>
        <source>For times that the files give as on a clock.</source>
        <translation>Für Zeiten, die die Dateien als Uhrzeit angeben.</translation>
    </message>
    <message>
        <source>Order of day and month</source>
        <translation>Reihenfolge von Tag und Monat</translation>
    </message>
    <message>
        <source>For dates that could be read either way.</source>
        <translation>Für Datumsangaben, die sich auf beide Arten lesen lassen.</translation>
    </message>
    <message>
        <source>With pseudonyms, so that the project holds no real name.</source>
        <translation>Durch Pseudonyme, damit das Projekt keine echten Namen enthält.</translation>
    </message>
    <message>
        <source>They are counted and listed. Otherwise one such row stops the import.</source>
        <translation>Sie werden gezählt und aufgelistet. Sonst bricht eine solche Zeile den Import ab.</translation>
    </message>
    <message>
        <source>Replaces this project&apos;s nodes. A project without nodes always takes them.</source>
        <translation>Ersetzt die Knoten dieses Projekts. Ein Projekt ohne Knoten übernimmt sie immer.</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>Nicht angegeben</translation>
    </message>
    <message>
        <source>Take the cores given as the request</source>
        <translation>Zugeteilte Kerne als Anforderung</translation>
    </message>
    <message>
        <source>Jobs then keep that number on any hardware, even if they had whole nodes.</source>
        <translation>Jobs behalten dann diese Zahl auf jeder Hardware, auch wenn sie ganze Knoten hatten.</translation>
    </message>
</context>
<context>
    <name>corehour::ImportPage</name>
    <message>
        <source>Map columns…</source>
        <translation>Spalten zuordnen…</translation>
    </message>
    <message>
        <source>Import a site&apos;s configuration and job history</source>
        <translation>Konfiguration und Jobhistorie eines Standorts importieren</translation>
    </message>
    <message>
        <source>A site&apos;s files hold no power figures or prices. You can simulate now, but cost stays unknown until you enter them.</source>
        <translation>Die Dateien eines Standorts enthalten weder Leistungswerte noch Preise. Sie können jetzt simulieren, aber die Kosten bleiben unbekannt, bis Sie beides eintragen.</translation>
    </message>
    <message>
        <source>Enter power and prices</source>
        <translation>Leistung und Preise eintragen</translation>
    </message>
    <message>
        <source>Next, see how well the simulation matches this history. Then add an option, and simulate.</source>
        <translation>Prüfen Sie als Nächstes, wie gut die Simulation diese Historie trifft. Fügen Sie dann eine Variante hinzu und simulieren Sie.</translation>
    </message>
    <message>
        <source>Go to the backtest</source>
        <translation>Zum Rückvergleich</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>Dateien wählen…</translation>
    </message>
    <message>
        <source>For a table of jobs with headings of its own</source>
        <translation>Für eine Jobtabelle mit eigenen Spaltennamen</translation>
    </message>
    <message>
        <source>Changing one of these reads the files again.</source>
        <translation>Nach einer Änderung werden die Dateien neu gelesen.</translation>
    </message>
    <message>
        <source>The sacct command</source>
        <translation>Der sacct-Befehl</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Befehl kopieren</translation>
    </message>
    <message>
        <source>Drop your site&apos;s files on this window</source>
        <translation>Ziehen Sie die Dateien Ihres Standorts auf dieses Fenster</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Dateien werden gelesen</translation>
    </message>
    <message>
        <source>Nothing was imported. %1</source>
        <translation>Es wurde nichts importiert. %1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>None of these files is a table of jobs, so there are no columns to map.</source>
        <translation>Keine dieser Dateien ist eine Jobtabelle, daher gibt es keine Spalten zuzuordnen.</translation>
    </message>
    <message>
        <source>Save the script…</source>
        <translation>Skript speichern…</translation>
    </message>
    <message>
        <source>With Slurm, run a script on a login node. It needs no special rights, leaves out passwords, and makes one archive, which is all that you need to drop here.</source>
        <translation>Führen Sie bei Slurm ein Skript auf einem Login-Knoten aus. Es braucht keine besonderen Rechte, lässt Passwörter aus und erzeugt ein Archiv; nur dieses müssen Sie hier ablegen.</translation>
    </message>
    <message>
        <source>Save the script</source>
        <translation>Skript speichern</translation>
    </message>
    <message>
        <source>The cluster: slurm.conf with gres.conf and topology.conf, or what scontrol show, sinfo and sacctmgr print. For other schedulers, what pbsnodes -a and qmgr, qhost or lshosts print.</source>
        <translation>Der Cluster: slurm.conf mit gres.conf und topology.conf oder die Ausgaben von scontrol show, sinfo und sacctmgr. Bei anderen Schedulern die Ausgaben von pbsnodes -a und qmgr, qhost oder lshosts.</translation>
    </message>
    <message>
        <source>The jobs: sacct&apos;s output, the accounting log of PBS, Grid Engine or LSF, an SWF log, or any table or workbook of jobs. Files may be compressed. This command gives the best history:</source>
        <translation>Die Jobs: die Ausgabe von sacct, das Abrechnungsprotokoll von PBS, Grid Engine oder LSF, ein SWF-Protokoll oder eine beliebige Tabelle oder Arbeitsmappe mit Jobs, auch komprimiert. Dieser Befehl liefert die beste Historie:</translation>
    </message>
    <message>
        <source>Learning from the record</source>
        <translation>Lernen aus der Aufzeichnung</translation>
    </message>
</context>
<context>
    <name>corehour::ItemPanel</name>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Click a box in the picture to edit it here. The arrow keys and Enter do the same.</source>
        <translation>Klicken Sie auf einen Kasten im Schaubild, um ihn hier zu bearbeiten. Das geht auch mit den Pfeiltasten und der Eingabetaste.</translation>
    </message>
    <message>
        <source>Go to page</source>
        <translation>Zur Seite</translation>
    </message>
</context>
<context>
    <name>corehour::ItemTableView</name>
    <message>
        <source>Nothing here yet. Press Add, or paste rows from a spreadsheet.</source>
        <translation>Noch leer. Klicken Sie auf „Hinzufügen“ oder fügen Sie Zeilen aus einer Tabellenkalkulation ein.</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n row(s)</source>
        <translation>
            <numerusform>%n Zeile entfernen</numerusform>
            <numerusform>%n Zeilen entfernen</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was removed.</source>
        <translation>Es wurde nichts entfernt.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>Es wurde nichts eingefügt.</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>En&amp;tfernen</translation>
    </message>
</context>
<context>
    <name>corehour::JobTableModel</name>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Account</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partition</translation>
    </message>
    <message>
        <source>Submitted, UTC</source>
        <translation>Eingereicht, UTC</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Kerne</translation>
    </message>
    <message>
        <source>Run time</source>
        <translation>Laufzeit</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Wartezeit</translation>
    </message>
    <message>
        <source>Mostly for</source>
        <translation>Hauptgrund</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ausgang</translation>
    </message>
</context>
<context>
    <name>corehour::ListEditor</name>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
</context>
<context>
    <name>corehour::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Neu…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>&amp;Export PDF…</source>
        <translation>&amp;PDF exportieren…</translation>
    </message>
    <message>
        <source>Export &amp;Workbook…</source>
        <translation>&amp;Arbeitsmappe exportieren…</translation>
    </message>
    <message>
        <source>Export Tables as CS&amp;V…</source>
        <translation>Tabellen als CS&amp;V exportieren…</translation>
    </message>
    <message>
        <source>Export for S&amp;lurm…</source>
        <translation>Für S&amp;lurm exportieren…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Rechnen</translation>
    </message>
    <message>
        <source>Add &amp;Option…</source>
        <translation>&amp;Variante hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Simulate</source>
        <translation>&amp;Simulieren</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Abbrechen</translation>
    </message>
    <message>
        <source>Write &amp;Job Array…</source>
        <translation>&amp;Job-Array schreiben…</translation>
    </message>
    <message>
        <source>&amp;Merge Job Array…</source>
        <translation>Job-Array &amp;einlesen…</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>Liste &amp;leeren</translation>
    </message>
    <message>
        <source>That could not be done.</source>
        <translation>Das war nicht möglich.</translation>
    </message>
    <message>
        <source>Generating jobs…</source>
        <translation>Jobs werden erzeugt…</translation>
    </message>
    <message>
        <source>Put this right first.</source>
        <translation>Beheben Sie zuerst dies.</translation>
    </message>
    <message>
        <source>%1[*] – Corehour</source>
        <translation>%1[*] – Corehour</translation>
    </message>
    <message>
        <source>Simulate every option that needs it (F5)</source>
        <translation>Jede Variante simulieren, bei der es nötig ist (F5)</translation>
    </message>
</context>
<context>
    <name>corehour::ManualWindow</name>
    <message>
        <source>Corehour manual, in English</source>
        <translation>Corehour-Handbuch, auf Englisch</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
</context>
<context>
    <name>corehour::NavigationList</name>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>%1  ✓</source>
        <translation>%1  ✓</translation>
    </message>
</context>
<context>
    <name>corehour::NeedsView</name>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>New demand</source>
        <translation>Neuer Bedarf</translation>
    </message>
    <message>
        <source>Retirements and planned purchases</source>
        <translation>Außerbetriebnahmen und geplante Beschaffungen</translation>
    </message>
    <message>
        <source>Drag an end of a bar to another month. To retire only some of a group&apos;s nodes, choose it and say how many.</source>
        <translation>Ziehen Sie ein Balkenende auf einen anderen Monat. Soll nur ein Teil einer Gruppe außer Betrieb gehen, wählen Sie die Gruppe und geben Sie die Zahl der Knoten an.</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Am</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>Außer Betrieb nehmen</translation>
    </message>
    <message>
        <source>Retire nodes</source>
        <translation>Knoten außer Betrieb nehmen</translation>
    </message>
    <message>
        <source>Split off</source>
        <translation>Abteilen</translation>
    </message>
    <message>
        <source>Split a group</source>
        <translation>Gruppe teilen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Duplicate a group</source>
        <translation>Gruppe duplizieren</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>New GPU lab</source>
        <translation>Neues GPU-Labor</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Ab</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>GPU-hours a year</source>
        <translation>GPU-Stunden pro Jahr</translation>
    </message>
    <message>
        <source>core-hours a year</source>
        <translation>Kernstunden pro Jahr</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add new demand</source>
        <translation>Neuen Bedarf hinzufügen</translation>
    </message>
</context>
<context>
    <name>corehour::OptionsPage</name>
    <message>
        <source>The baseline has no changes. Choose an option to see its own.</source>
        <translation>Die Ausgangslage hat keine Änderungen. Wählen Sie eine Variante, um deren Änderungen zu sehen.</translation>
    </message>
    <message>
        <source>This option is still the same as the baseline. Edit it on the design pages.</source>
        <translation>Diese Variante gleicht noch der Ausgangslage. Bearbeiten Sie sie auf den Entwurfsseiten.</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Take back this change</source>
        <translation>Diese Änderung zurücknehmen</translation>
    </message>
    <message>
        <source>What it buys</source>
        <translation>Was beschafft wird</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Summen</translation>
    </message>
    <message>
        <source>An option is the baseline plus its changes. Choose one, then edit it on the design pages. A price or a correction entered in the baseline reaches every option that has not changed it.</source>
        <translation>Eine Variante ist die Ausgangslage mit eigenen Änderungen. Wählen Sie eine und bearbeiten Sie sie auf den Entwurfsseiten. Ein Preis oder eine Korrektur in der Ausgangslage gilt für jede Variante, die den Wert nicht geändert hat.</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Rename option</source>
        <translation>Variante umbenennen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Take back a change</source>
        <translation>Änderung zurücknehmen</translation>
    </message>
    <message>
        <source>What “%1” changes</source>
        <translation>Was „%1“ ändert</translation>
    </message>
    <message>
        <source>There is no option yet. Add one, or let the page “Roadmap” find some.</source>
        <translation>Es gibt noch keine Variante. Fügen Sie eine hinzu oder lassen Sie auf der Seite „Ausbauplan“ welche suchen.</translation>
    </message>
</context>
<context>
    <name>corehour::PageStack</name>
    <message>
        <source>Diagram</source>
        <translation>Schaubild</translation>
    </message>
    <message>
        <source>Bids</source>
        <translation>Angebote</translation>
    </message>
    <message>
        <source>Calibrate…</source>
        <translation>Kalibrieren…</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>Racks</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Überblick</translation>
    </message>
    <message>
        <source>Backtest</source>
        <translation>Rückvergleich</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Was wäre, wenn</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>1  Site</source>
        <translation>1  Standort</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Hardware</translation>
    </message>
    <message>
        <source>Work for the price</source>
        <translation>Arbeit für den Preis</translation>
    </message>
    <message>
        <source>Money and room</source>
        <translation>Geld und Raum</translation>
    </message>
    <message>
        <source>2  Needs</source>
        <translation>2  Bedarfsplanung</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Bedarfsplanung</translation>
    </message>
    <message>
        <source>Budget and plans</source>
        <translation>Budget und Vorhaben</translation>
    </message>
    <message>
        <source>3  Options</source>
        <translation>3  Varianten</translation>
    </message>
    <message>
        <source>Free fixes</source>
        <translation>Gratismaßnahmen</translation>
    </message>
    <message>
        <source>Roadmap</source>
        <translation>Ausbauplan</translation>
    </message>
    <message>
        <source>Tender</source>
        <translation>Ausschreibung</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>Bedarf</translation>
    </message>
    <message>
        <source>Requirements and weights</source>
        <translation>Anforderungen und Gewichte</translation>
    </message>
    <message>
        <source>All options</source>
        <translation>Alle Varianten</translation>
    </message>
    <message>
        <source>4  Decision</source>
        <translation>4  Entscheidung</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>Follow-up</source>
        <translation>Nachkontrolle</translation>
    </message>
</context>
<context>
    <name>corehour::PartitionChooser</name>
    <message>
        <source>Clear the ticks</source>
        <translation>Auswahl aufheben</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Search the partitions</source>
        <translation>Partitionen durchsuchen</translation>
    </message>
    <message>
        <source>Partitions to mark</source>
        <translation>Hervorzuhebende Partitionen</translation>
    </message>
    <message>
        <source>Tick a partition to outline its node groups.</source>
        <translation>Wählen Sie eine Partition, um ihre Knotengruppen zu umranden.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>corehour::PartitionMapper</name>
    <message>
        <source>Some jobs name no partition that the cluster has</source>
        <translation>Manche Jobs nennen keine Partition, die der Cluster hat</translation>
    </message>
    <message numerus="yes">
        <source>Where to send %Ln job(s) with no partition:</source>
        <translation>
            <numerusform>Wohin mit %Ln Job ohne Partition:</numerusform>
            <numerusform>Wohin mit %Ln Jobs ohne Partition:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Where to send %Ln job(s) of “%1”:</source>
        <translation>
            <numerusform>Wohin mit %Ln Job aus „%1“:</numerusform>
            <numerusform>Wohin mit %Ln Jobs aus „%1“:</numerusform>
        </translation>
    </message>
    <message>
        <source>the largest that fits, first “%1”</source>
        <translation>in die größte passende, zuerst „%1“</translation>
    </message>
    <message>
        <source>nowhere: they cannot run</source>
        <translation>nirgendwohin: Sie können nicht laufen</translation>
    </message>
    <message>
        <source>Map partition %1</source>
        <translation>Partition %1 zuordnen</translation>
    </message>
</context>
<context>
    <name>corehour::PartsList</name>
    <message>
        <source>Add to the cluster</source>
        <translation>Zum Cluster hinzufügen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Search the catalogue</source>
        <translation>Katalog durchsuchen</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Katalog</translation>
    </message>
    <message>
        <source>Drag a row onto the box whose partitions and links it should share.</source>
        <translation>Ziehen Sie eine Zeile auf den Kasten, dessen Partitionen und Verbindungen sie übernehmen soll.</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Interconnects</source>
        <translation>Interconnects</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Node types of this design</source>
        <translation>Knotentypen dieses Entwurfs</translation>
    </message>
    <message>
        <source>Login or portal node</source>
        <translation>Login- oder Portalknoten</translation>
    </message>
    <message>
        <source>Service nodes</source>
        <translation>Serviceknoten</translation>
    </message>
    <message>
        <source>Runs no jobs</source>
        <translation>Führt keine Jobs aus</translation>
    </message>
</context>
<context>
    <name>corehour::ProblemList</name>
    <message>
        <source>Show more or fewer. Click a problem to go to its field.</source>
        <translation>Mehr oder weniger anzeigen. Ein Klick auf ein Problem führt zu seinem Feld.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Stops the simulation</source>
        <translation>Verhindert die Simulation</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln Problem</numerusform>
            <numerusform>%Ln Probleme</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>corehour::ProjectView</name>
    <message>
        <source>The design that this page shows, and that your edits go to</source>
        <translation>Der Entwurf, den diese Seite zeigt und den Sie bearbeiten</translation>
    </message>
    <message>
        <source>Design:</source>
        <translation>Entwurf:</translation>
    </message>
    <message>
        <source>Add option…</source>
        <translation>Neue Variante…</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>Simulieren</translation>
    </message>
    <message>
        <source>Export PDF…</source>
        <translation>PDF exportieren…</translation>
    </message>
    <message>
        <source>%1 (baseline)</source>
        <translation>%1 (Ausgangslage)</translation>
    </message>
    <message>
        <source>Edits reach every option.</source>
        <translation>Änderungen gelten für alle Varianten.</translation>
    </message>
    <message>
        <source>Edits change only this option.</source>
        <translation>Änderungen gelten nur für diese Variante.</translation>
    </message>
</context>
<context>
    <name>corehour::QuotesDialog</name>
    <message>
        <source>&amp;Take the quotes</source>
        <translation>Angebote über&amp;nehmen</translation>
    </message>
    <message>
        <source>Vendors&apos; quotes</source>
        <translation>Angebote der Anbieter</translation>
    </message>
    <message>
        <source>As the quotes say</source>
        <translation>Wie in den Angeboten angegeben</translation>
    </message>
    <message>
        <source>Ask where it is unclear</source>
        <translation>Nachfragen, wo es unklar ist</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Tag zuerst</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Monat zuerst</translation>
    </message>
    <message>
        <source>Take quotes</source>
        <translation>Angebote übernehmen</translation>
    </message>
    <message>
        <source>Quotes</source>
        <translation>Angebote</translation>
    </message>
    <message>
        <source>What would change</source>
        <translation>Was sich ändern würde</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>Datei ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Benchmarks are against:</source>
        <translation>&amp;Benchmarks beziehen sich auf:</translation>
    </message>
    <message>
        <source>&amp;Dates such as 03/02/2026:</source>
        <translation>&amp;Datumsangaben wie 03/02/2026:</translation>
    </message>
    <message>
        <source>Paste cells from a spreadsheet, with their headings: Name, Price, Date, Cores, Memory, GPUs, Pack size, Fee, Warranty, and for each benchmark a job class followed by “time” or “speed”. A name that the project has updates that node type; any other adds one.</source>
        <translation>Fügen Sie Zellen aus einer Tabellenkalkulation mit ihren Überschriften ein: Name, Preis, Datum, Kerne, RAM, Anzahl GPUs, Paketgröße, Gebühr, Garantie und je Benchmark eine Jobklasse, gefolgt von „Laufzeit“ oder „Geschwindigkeit“. Ein Name, den das Projekt kennt, aktualisiert diesen Knotentyp; jeder andere fügt einen hinzu.</translation>
    </message>
    <message>
        <source>Open quotes</source>
        <translation>Angebote öffnen</translation>
    </message>
    <message>
        <source>Quotes…</source>
        <translation>Angebote…</translation>
    </message>
    <message>
        <source>Tables (*.xlsx *.ods *.csv *.tsv *.txt);;All files (*)</source>
        <translation>Tabellen (*.xlsx *.ods *.csv *.tsv *.txt);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>corehour::RecordForm</name>
    <message>
        <source>Advanced</source>
        <translation>Erweitert</translation>
    </message>
    <message>
        <source>Advanced: %1</source>
        <translation>Erweitert: %1</translation>
    </message>
</context>
<context>
    <name>corehour::ReportLogoChooser</name>
    <message>
        <source>Remove logo</source>
        <translation>Logo entfernen</translation>
    </message>
    <message>
        <source>Choose logo…</source>
        <translation>Logo wählen…</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
    <message>
        <source>Remove the logo</source>
        <translation>Logo entfernen</translation>
    </message>
    <message>
        <source>Choose a logo</source>
        <translation>Logo wählen</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.svg)</source>
        <translation>Bilder (*.png *.jpg *.jpeg *.svg)</translation>
    </message>
    <message>
        <source>Change the logo</source>
        <translation>Logo ändern</translation>
    </message>
    <message>
        <source>For the first page: a PNG, JPEG or SVG file of up to %1 MB. The project keeps a copy.</source>
        <translation>Für die erste Seite: eine PNG-, JPEG- oder SVG-Datei mit bis zu %1 MB. Das Projekt behält eine Kopie.</translation>
    </message>
</context>
<context>
    <name>corehour::ReportPage</name>
    <message>
        <source>Simulate</source>
        <translation>Simulieren</translation>
    </message>
    <message>
        <source>Laying out the pages…</source>
        <translation>Seiten werden gesetzt…</translation>
    </message>
    <message>
        <source>There is nothing to preview yet</source>
        <translation>Es gibt noch keine Vorschau</translation>
    </message>
    <message>
        <source>A report holds only results of the plan as it is now. Simulate it to see the pages.</source>
        <translation>Ein Bericht enthält nur Ergebnisse zum jetzigen Stand des Plans. Simulieren Sie ihn, um die Seiten zu sehen.</translation>
    </message>
    <message>
        <source>The report cannot be made</source>
        <translation>Der Bericht lässt sich nicht erstellen</translation>
    </message>
    <message>
        <source>The study of the years has not run, so these pages recommend nothing yet. Exporting runs it first.</source>
        <translation>Die Studie über die Jahre ist nicht gelaufen, daher empfehlen diese Seiten noch nichts. Beim Exportieren läuft sie zuerst.</translation>
    </message>
    <message>
        <source>Run it now</source>
        <translation>Jetzt starten</translation>
    </message>
    <message>
        <source>These are the pages as they are exported. The title is set under Needs › Study.</source>
        <translation>So werden die Seiten exportiert. Den Titel legen Sie unter Bedarfsplanung › Studie fest.</translation>
    </message>
</context>
<context>
    <name>corehour::ReportPreview</name>
    <message>
        <source>Preview of the report</source>
        <translation>Vorschau des Berichts</translation>
    </message>
</context>
<context>
    <name>corehour::ResultsPage</name>
    <message>
        <source>The results are out of date: the design or the jobs have changed since they were simulated.</source>
        <translation>Die Ergebnisse sind veraltet: Der Entwurf oder die Jobs haben sich seit der Simulation geändert.</translation>
    </message>
    <message>
        <source>Simulate now</source>
        <translation>Jetzt simulieren</translation>
    </message>
    <message>
        <source>Reading the results…</source>
        <translation>Ergebnisse werden gelesen…</translation>
    </message>
    <message>
        <source>Change the budget or a date</source>
        <translation>Budget oder Datum ändern</translation>
    </message>
    <message>
        <source>This is the history&apos;s replay. The recommendation comes with the study of the years.</source>
        <translation>Dies ist die Simulation der Historie. Die Empfehlung kommt mit der Studie über die Jahre.</translation>
    </message>
    <message>
        <source>Drag an end of a bar to move a purchase or a retirement of “%1”.</source>
        <translation>Ziehen Sie ein Balkenende, um eine Beschaffung oder Außerbetriebnahme von „%1“ zu verschieben.</translation>
    </message>
    <message>
        <source>This is a rough first answer, from only %1 days of the jobs. The full study will replace it.</source>
        <translation>Dies ist eine grobe erste Antwort aus nur %1 Tagen der Jobs. Die vollständige Studie wird sie ersetzen.</translation>
    </message>
</context>
<context>
    <name>corehour::SearchPage</name>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Brief</source>
        <translation>Vorgaben</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Suche läuft</translation>
    </message>
    <message>
        <source>The best mixes</source>
        <translation>Die besten Kombinationen</translation>
    </message>
    <message>
        <source>Add as an option</source>
        <translation>Als Variante hinzufügen</translation>
    </message>
    <message>
        <source>That is the baseline, which is always compared.</source>
        <translation>Das ist die Ausgangslage; sie wird immer verglichen.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>No roadmap yet</source>
        <translation>Noch kein Ausbauplan</translation>
    </message>
    <message>
        <source>Set the budget, add the vendors&apos; quotes, and search.</source>
        <translation>Legen Sie das Budget fest, fügen Sie die Angebote der Anbieter hinzu und starten Sie die Suche.</translation>
    </message>
    <message>
        <source>Roadmaps</source>
        <translation>Ausbaupläne</translation>
    </message>
    <message>
        <source>Finds what to buy and when, within the budget and the machine room&apos;s limits.</source>
        <translation>Ermittelt, was wann zu beschaffen ist, im Rahmen des Budgets und der Grenzen des Rechnerraums.</translation>
    </message>
    <message>
        <source>Plans appear as they are simulated. Click one to add it as an option.</source>
        <translation>Pläne erscheinen, sobald sie simuliert sind. Ein Klick fügt einen als Variante hinzu.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Add the best plan as an option, or another by its point or its row.</source>
        <translation>Fügen Sie den besten Plan als Variante hinzu, oder einen anderen über seinen Punkt oder seine Zeile.</translation>
    </message>
    <message>
        <source>Add the best plan as an option</source>
        <translation>Besten Plan als Variante hinzufügen</translation>
    </message>
    <message>
        <source>“%1” is now an option. The page “Decision” compares it with the others.</source>
        <translation>„%1“ ist jetzt eine Variante. Die Seite „Entscheidung“ zeigt den Vergleich mit den anderen.</translation>
    </message>
    <message>
        <source>Taking a first look</source>
        <translation>Erste Abschätzung</translation>
    </message>
    <message>
        <source>These are rough first plans, from only %1 days of the jobs. The full search will replace them.</source>
        <translation>Dies sind grobe erste Pläne aus nur %1 Tagen der Jobs. Die vollständige Suche wird sie ersetzen.</translation>
    </message>
</context>
<context>
    <name>corehour::SectionPane</name>
    <message>
        <source>Put this right first.</source>
        <translation>Beheben Sie zuerst dies.</translation>
    </message>
    <message>
        <source>That could not be done.</source>
        <translation>Das war nicht möglich.</translation>
    </message>
</context>
<context>
    <name>corehour::SensitivityPage</name>
    <message>
        <source>The plan or the jobs have changed since this was drawn.</source>
        <translation>Der Plan oder die Jobs haben sich geändert, seit dies gezeichnet wurde.</translation>
    </message>
    <message>
        <source>What would change the answer?</source>
        <translation>Was würde die Antwort ändern?</translation>
    </message>
    <message>
        <source>Give a field of this design some values to see how wait and cost follow it, or draw a tornado chart to see which assumptions matter most. Neither changes the project.</source>
        <translation>Geben Sie einem Feld dieses Entwurfs mehrere Werte, um zu sehen, wie Wartezeit und Kosten folgen, oder zeigen Sie mit einem Tornadodiagramm, welche Annahmen am meisten zählen. Beides ändert das Projekt nicht.</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Variieren</translation>
    </message>
    <message>
        <source>Also vary</source>
        <translation>Außerdem</translation>
    </message>
    <message>
        <source>Type part of a field&apos;s name, such as nodes</source>
        <translation>Teil eines Feldnamens eingeben, etwa Knoten</translation>
    </message>
    <message>
        <source>A second field, if you like</source>
        <translation>Ein zweites Feld, wenn Sie möchten</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>0, 8, 16   or   0..32   or   7 days..91 days/4</source>
        <translation>0; 8; 16   oder   0..32   oder   7 Tage..91 Tage/4</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Parameterstudie</translation>
    </message>
    <message>
        <source>Tornado chart of the assumptions</source>
        <translation>Tornadodiagramm der Annahmen</translation>
    </message>
    <message>
        <source>Give the values as a list, or as a range with two dots. After a range, /4 asks for four evenly spaced values.</source>
        <translation>Geben Sie die Werte als Liste an oder als Bereich mit zwei Punkten. Nach einem Bereich verlangt /4 vier Werte in gleichen Abständen.</translation>
    </message>
    <message>
        <source>Choose a field to vary.</source>
        <translation>Wählen Sie ein Feld, das variiert werden soll.</translation>
    </message>
    <message>
        <source>Sweeping</source>
        <translation>Parameterstudie läuft</translation>
    </message>
    <message>
        <source>Varying the assumptions</source>
        <translation>Annahmen werden variiert</translation>
    </message>
    <message>
        <source>Nothing was drawn</source>
        <translation>Es wurde nichts gezeichnet</translation>
    </message>
    <message>
        <source>With sustainable loads</source>
        <translation>Mit tragbarer Last</translation>
    </message>
    <message>
        <source>Add to the report</source>
        <translation>In den Bericht</translation>
    </message>
    <message>
        <source>Add a sweep to the report</source>
        <translation>Parameterstudie zum Bericht hinzufügen</translation>
    </message>
</context>
<context>
    <name>corehour::SimulatePrompt</name>
    <message>
        <source>Reading the results…</source>
        <translation>Ergebnisse werden gelesen…</translation>
    </message>
    <message>
        <source>The results are out of date</source>
        <translation>Die Ergebnisse sind veraltet</translation>
    </message>
    <message>
        <source>The design or the jobs have changed since they were simulated.</source>
        <translation>Der Entwurf oder die Jobs haben sich seit der Simulation geändert.</translation>
    </message>
    <message>
        <source>Nothing has been simulated yet</source>
        <translation>Es wurde noch nichts simuliert</translation>
    </message>
    <message>
        <source>Simulate to replay the jobs on today&apos;s cluster and on each option that you have added.</source>
        <translation>Simulieren Sie die Jobs auf dem heutigen Cluster und auf jeder Variante, die Sie hinzugefügt haben.</translation>
    </message>
    <message>
        <source>Simulate now</source>
        <translation>Jetzt simulieren</translation>
    </message>
</context>
<context>
    <name>corehour::TableView</name>
    <message>
        <source>No row matches the filter.</source>
        <translation>Keine Zeile passt zum Filter.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter the rows</source>
        <translation>Zeilen filtern</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Copy the Whole &amp;Table</source>
        <translation>&amp;Ganze Tabelle kopieren</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Sort A&amp;scending</source>
        <translation>A&amp;ufsteigend sortieren</translation>
    </message>
    <message>
        <source>Sort &amp;Descending</source>
        <translation>A&amp;bsteigend sortieren</translation>
    </message>
    <message>
        <source>&amp;Original Order</source>
        <translation>Ursprüngliche &amp;Reihenfolge</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>&amp;Filtern</translation>
    </message>
    <message>
        <source>Nothing was copied.</source>
        <translation>Es wurde nichts kopiert.</translation>
    </message>
    <message>
        <source>At most %1 rows can be copied at a time. Select fewer, or filter the table.</source>
        <translation>Höchstens %1 Zeilen lassen sich auf einmal kopieren. Wählen Sie weniger aus oder filtern Sie die Tabelle.</translation>
    </message>
</context>
<context>
    <name>corehour::TaskBar</name>
    <message>
        <source>Under a minute left at this pace</source>
        <translation>Bei diesem Tempo noch unter einer Minute</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message numerus="yes">
        <source>About %Ln minute(s) left at this pace</source>
        <translation>
            <numerusform>Bei diesem Tempo noch etwa %Ln Minute</numerusform>
            <numerusform>Bei diesem Tempo noch etwa %Ln Minuten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>corehour::TenderBidsView</name>
    <message>
        <source>Send each vendor the blank sheet, and read the filled ones here. A bid replaces one of the same name.</source>
        <translation>Senden Sie jedem Anbieter das leere Angebotsblatt und lesen Sie die ausgefüllten hier ein. Ein Angebot ersetzt eines mit demselben Namen.</translation>
    </message>
    <message>
        <source>Save the blank sheet…</source>
        <translation>Leeres Blatt speichern…</translation>
    </message>
    <message>
        <source>Read bids…</source>
        <translation>Angebote einlesen…</translation>
    </message>
    <message>
        <source>Scoring the bids…</source>
        <translation>Angebote werden bewertet…</translation>
    </message>
    <message>
        <source>Save the blank sheet</source>
        <translation>Leeres Angebotsblatt speichern</translation>
    </message>
    <message>
        <source>Workbooks (*.xlsx)</source>
        <translation>Arbeitsmappen (*.xlsx)</translation>
    </message>
    <message>
        <source>The blank sheet is in %1.</source>
        <translation>Das leere Angebotsblatt liegt in %1.</translation>
    </message>
    <message>
        <source>Read bids</source>
        <translation>Angebote einlesen</translation>
    </message>
    <message>
        <source>Tables (*.xlsx *.ods *.csv *.tsv *.txt);;All files (*)</source>
        <translation>Tabellen (*.xlsx *.ods *.csv *.tsv *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Dateien werden gelesen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bid(s) read.</source>
        <translation>
            <numerusform>%Ln Angebot eingelesen.</numerusform>
            <numerusform>%Ln Angebote eingelesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was changed. %1</source>
        <translation>Es wurde nichts geändert. %1</translation>
    </message>
</context>
<context>
    <name>corehour::TenderDemandView</name>
    <message>
        <source>The bids will run this project&apos;s jobs, and are measured against today&apos;s cluster. For a cluster that does not exist yet, start a new project as a tender.</source>
        <translation>Die Angebote werden mit den Jobs dieses Projekts simuliert und am heutigen Cluster gemessen. Für einen Cluster, den es noch nicht gibt, beginnen Sie ein neues Projekt als Ausschreibung.</translation>
    </message>
    <message>
        <source>Your own, from the page “Jobs”</source>
        <translation>Ihre eigenen, von der Seite „Jobs“</translation>
    </message>
    <message>
        <source>Kinds of job</source>
        <translation>Jobarten</translation>
    </message>
    <message>
        <source>Size the reference design</source>
        <translation>Referenzentwurf auslegen</translation>
    </message>
    <message>
        <source>Choose the kinds of job</source>
        <translation>Jobarten wählen</translation>
    </message>
    <message>
        <source>Sizing the reference design</source>
        <translation>Referenzentwurf wird ausgelegt</translation>
    </message>
</context>
<context>
    <name>corehour::ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Go to Page</source>
        <translation>&amp;Gehe zu Seite</translation>
    </message>
    <message>
        <source>&amp;Next Page</source>
        <translation>&amp;Nächste Seite</translation>
    </message>
    <message>
        <source>&amp;Previous Page</source>
        <translation>&amp;Vorige Seite</translation>
    </message>
    <message>
        <source>&amp;Switch Between List and Page</source>
        <translation>Zwischen &amp;Liste und Seite wechseln</translation>
    </message>
    <message>
        <source>Next &amp;Design</source>
        <translation>Nächster &amp;Entwurf</translation>
    </message>
    <message>
        <source>Previous D&amp;esign</source>
        <translation>Voriger En&amp;twurf</translation>
    </message>
    <message>
        <source>Go to &amp;Field…</source>
        <translation>Gehe zu &amp;Feld…</translation>
    </message>
    <message>
        <source>Next P&amp;roblem</source>
        <translation>Nächstes &amp;Problem</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Darstellung</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>The language changes when you next start Corehour.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Corehour.</translation>
    </message>
    <message>
        <source>Reports are written in the language of the window.</source>
        <translation>Berichte werden in der Sprache des Fensters geschrieben.</translation>
    </message>
</context>
<context>
    <name>corehour::WelcomePage</name>
    <message>
        <source>Recent projects</source>
        <translation>Letzte Projekte</translation>
    </message>
    <message>
        <source>Design a cluster, replay its jobs, and compare what each purchase would cost and change.</source>
        <translation>Entwerfen Sie einen Cluster, simulieren Sie seine Jobs und vergleichen Sie, was jede Beschaffung kostet und ändert.</translation>
    </message>
    <message>
        <source>Your own cluster</source>
        <translation>Ihr eigener Cluster</translation>
    </message>
    <message>
        <source>Or start from a real site</source>
        <translation>Oder beginnen Sie mit einem echten Standort</translation>
    </message>
    <message>
        <source>Import a site…</source>
        <translation>Standort importieren…</translation>
    </message>
    <message>
        <source>Drop slurm.conf and a job history on this window, or choose the files.</source>
        <translation>Ziehen Sie slurm.conf und eine Jobhistorie auf dieses Fenster oder wählen Sie die Dateien.</translation>
    </message>
    <message>
        <source>Blank cluster</source>
        <translation>Leerer Cluster</translation>
    </message>
    <message>
        <source>Enter node types, partitions and prices yourself.</source>
        <translation>Tragen Sie Knotentypen, Partitionen und Preise selbst ein.</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>Projekt öffnen…</translation>
    </message>
    <message>
        <source>A .corehour file, with its jobs and results.</source>
        <translation>Eine .corehour-Datei mit ihren Jobs und Ergebnissen.</translation>
    </message>
    <message>
        <source>A new cluster, by tender</source>
        <translation>Ein neuer Cluster, per Ausschreibung</translation>
    </message>
    <message>
        <source>State the demand, size a reference design, and score vendors&apos; bids.</source>
        <translation>Bedarf angeben, einen Referenzentwurf auslegen und die Angebote der Anbieter bewerten.</translation>
    </message>
</context>
<context>
    <name>corehour::WorkloadOverview</name>
    <message>
        <source>Replace with generated jobs</source>
        <translation>Durch erzeugte Jobs ersetzen</translation>
    </message>
    <message>
        <source>They are sized on the baseline as it is now. Undo brings the present jobs back.</source>
        <translation>Sie werden an der jetzigen Ausgangslage bemessen. „Rückgängig“ holt die bisherigen Jobs zurück.</translation>
    </message>
    <message>
        <source>There are no jobs yet</source>
        <translation>Es gibt noch keine Jobs</translation>
    </message>
    <message>
        <source>Your own history gives the best answer. Without one, jobs are generated to suit the baseline.</source>
        <translation>Ihre eigene Historie liefert die beste Antwort. Ohne sie werden Jobs passend zur Ausgangslage erzeugt.</translation>
    </message>
    <message>
        <source>Import a history</source>
        <translation>Historie importieren</translation>
    </message>
    <message>
        <source>Generate jobs</source>
        <translation>Jobs erzeugen</translation>
    </message>
    <message>
        <source>No job passes the filter</source>
        <translation>Kein Job passiert den Filter</translation>
    </message>
    <message>
        <source>Widen it on the Filter tab.</source>
        <translation>Erweitern Sie ihn auf dem Reiter „Filter“.</translation>
    </message>
    <message>
        <source>The generator has changed since these jobs were made. The next simulation makes new ones.</source>
        <translation>Der Generator wurde geändert, seit diese Jobs entstanden. Die nächste Simulation erzeugt neue.</translation>
    </message>
    <message>
        <source>Imported from %1.</source>
        <translation>Importiert aus %1.</translation>
    </message>
    <message>
        <source>Only those that pass the filter are shown and replayed.</source>
        <translation>Nur Jobs, die den Filter passieren, werden gezeigt und simuliert.</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Plans HPC clusters.</source>
        <translation>Plant HPC-Cluster.</translation>
    </message>
    <message>
        <source>A project to open, or a site&apos;s files to import.</source>
        <translation>Ein Projekt zum Öffnen oder Dateien eines Standorts zum Importieren.</translation>
    </message>
</context>
</TS>
