<?xml version="1.0" encoding="UTF-8"?>
<CustomField xmlns="http://soap.sforce.com/2006/04/metadata">
    <fullName>Headroom_Valid_Until__c</fullName>
    <description>The last day on which the approved quote can be accepted.</description>
    <label>Quote Valid Until</label>
    <type>Date</type>
</CustomField>
