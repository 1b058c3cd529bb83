<?xml version="1.0" encoding="UTF-8"?>
<CustomField xmlns="http://soap.sforce.com/2006/04/metadata">
    <fullName>Headroom_Region__c</fullName>
    <description>Decides who approves a quote, and which entity signs it.</description>
    <label>Region</label>
    <type>Picklist</type>
    <valueSet>
        <restricted>true</restricted>
        <valueSetDefinition>
            <sorted>false</sorted>
            <value>
                <fullName>North America</fullName>
                <default>false</default>
                <label>North America</label>
            </value>
            <value>
                <fullName>Americas</fullName>
                <default>false</default>
                <label>Americas</label>
            </value>
            <value>
                <fullName>LATAM</fullName>
                <default>false</default>
                <label>LATAM</label>
            </value>
            <value>
                <fullName>EMEA</fullName>
                <default>false</default>
                <label>EMEA</label>
            </value>
            <value>
                <fullName>APJ</fullName>
                <default>false</default>
                <label>APJ</label>
            </value>
        </valueSetDefinition>
    </valueSet>
</CustomField>
