<?xml version="1.0" encoding="UTF-8"?>
<CustomField xmlns="http://soap.sforce.com/2006/04/metadata">
    <fullName>Headroom_Key__c</fullName>
    <description>Set on a product that Headroom created, so that two syncs cannot create it twice.</description>
    <externalId>true</externalId>
    <label>Headroom Key</label>
    <length>255</length>
    <type>Text</type>
    <unique>true</unique>
</CustomField>
