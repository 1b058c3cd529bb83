<?xml version="1.0" encoding="UTF-8"?>
<CustomField xmlns="http://soap.sforce.com/2006/04/metadata">
    <fullName>Headroom_Key__c</fullName>
    <description>The quote that wrote this line. A line without it was entered by hand.</description>
    <externalId>false</externalId>
    <label>Headroom Key</label>
    <length>255</length>
    <type>Text</type>
    <unique>false</unique>
</CustomField>
