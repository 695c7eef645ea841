<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>corehour::ItemTableView</name>
    <message numerus="yes">
        <source>Remove %n row(s)</source>
        <translation>
            <numerusform>Remove %n row</numerusform>
            <numerusform>Remove %n rows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>corehour::PartitionMapper</name>
    <message numerus="yes">
        <source>Where to send %Ln job(s) with no partition:</source>
        <translation>
            <numerusform>Where to send %Ln job with no partition:</numerusform>
            <numerusform>Where to send %Ln jobs with no partition:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Where to send %Ln job(s) of “%1”:</source>
        <translation>
            <numerusform>Where to send %Ln job of “%1”:</numerusform>
            <numerusform>Where to send %Ln jobs of “%1”:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>corehour::ProblemList</name>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln problem</numerusform>
            <numerusform>%Ln problems</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>corehour::TaskBar</name>
    <message numerus="yes">
        <source>About %Ln minute(s) left at this pace</source>
        <translation>
            <numerusform>About %Ln minute left at this pace</numerusform>
            <numerusform>About %Ln minutes left at this pace</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>corehour::TenderBidsView</name>
    <message numerus="yes">
        <source>%Ln bid(s) read.</source>
        <translation>
            <numerusform>%Ln bid read.</numerusform>
            <numerusform>%Ln bids read.</numerusform>
        </translation>
    </message>
</context>
</TS>
