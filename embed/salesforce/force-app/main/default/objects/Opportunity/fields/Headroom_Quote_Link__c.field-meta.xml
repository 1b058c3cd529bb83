<?xml version="1.0" encoding="UTF-8"?>
<CustomField xmlns="http://soap.sforce.com/2006/04/metadata">
    <fullName>Headroom_Quote_Link__c</fullName>
    <description>Opens the primary quote in Headroom.</description>
    <label>Quote Link</label>
    <type>Url</type>
</CustomField>
