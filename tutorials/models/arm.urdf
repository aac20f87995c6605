<?xml version="1.0"?>
<!-- A two-link arm on a post. At zero angles it points along x, and a positive angle lowers it. -->
<robot name="arm">
  <link name="post">
    <inertial>
      <origin xyz="0 0 0.4"/>
      <mass value="5"/>
      <inertia ixx="0.27" iyy="0.27" izz="0.003" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual>
      <origin xyz="0 0.07 0.4"/>
      <geometry><cylinder radius="0.03" length="0.8"/></geometry>
      <material name="grey"><color rgba="0.55 0.57 0.6 1"/></material>
    </visual>
  </link>

  <joint name="shoulder" type="revolute">
    <parent link="post"/>
    <child link="upper_arm"/>
    <origin xyz="0 0 0.75"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.8" upper="0.8" effort="50" velocity="20"/>
    <dynamics damping="0.3"/>
  </joint>

  <link name="upper_arm">
    <inertial>
      <origin xyz="0.175 0 0"/>
      <mass value="1"/>
      <inertia ixx="0.0004" iyy="0.0104" izz="0.0104" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual>
      <origin rpy="1.5708 0 0"/>
      <geometry><cylinder radius="0.045" length="0.08"/></geometry>
    </visual>
    <visual>
      <origin xyz="0.175 0 0"/>
      <geometry><box size="0.35 0.05 0.05"/></geometry>
    </visual>
  </link>

  <joint name="elbow" type="revolute">
    <parent link="upper_arm"/>
    <child link="forearm"/>
    <origin xyz="0.35 0 0"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2" upper="2" effort="20" velocity="20"/>
    <dynamics damping="0.1"/>
  </joint>

  <link name="forearm">
    <inertial>
      <origin xyz="0.15 0 0"/>
      <mass value="0.6"/>
      <inertia ixx="0.0002" iyy="0.0046" izz="0.0046" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual>
      <origin rpy="1.5708 0 0"/>
      <geometry><cylinder radius="0.036" length="0.07"/></geometry>
    </visual>
    <visual>
      <origin xyz="0.15 0 0"/>
      <geometry><box size="0.3 0.04 0.04"/></geometry>
    </visual>
  </link>
</robot>
