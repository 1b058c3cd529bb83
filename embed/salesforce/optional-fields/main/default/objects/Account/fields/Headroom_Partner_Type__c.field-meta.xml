<?xml version="1.0" encoding="UTF-8"?>
<CustomField xmlns="http://soap.sforce.com/2006/04/metadata">
    <fullName>Headroom_Partner_Type__c</fullName>
    <description>The type of this reseller in the partner programme, such as GOLD. It decides the partner discounts.</description>
    <label>Partner Type</label>
    <length>80</length>
    <type>Text</type>
</CustomField>
