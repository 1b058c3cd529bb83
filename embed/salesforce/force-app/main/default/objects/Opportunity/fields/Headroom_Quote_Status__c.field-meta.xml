<?xml version="1.0" encoding="UTF-8"?>
<CustomField xmlns="http://soap.sforce.com/2006/04/metadata">
    <fullName>Headroom_Quote_Status__c</fullName>
    <description>The status of the primary quote.</description>
    <label>Quote Status</label>
    <length>40</length>
    <type>Text</type>
</CustomField>
