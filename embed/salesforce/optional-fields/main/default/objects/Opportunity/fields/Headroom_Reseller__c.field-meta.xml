<?xml version="1.0" encoding="UTF-8"?>
<CustomField xmlns="http://soap.sforce.com/2006/04/metadata">
    <fullName>Headroom_Reseller__c</fullName>
    <deleteConstraint>SetNull</deleteConstraint>
    <description>The reseller that this deal is sold through.</description>
    <label>Reseller</label>
    <referenceTo>Account</referenceTo>
    <relationshipLabel>Opportunities as Reseller</relationshipLabel>
    <relationshipName>Headroom_Reseller_Opportunities</relationshipName>
    <type>Lookup</type>
</CustomField>
